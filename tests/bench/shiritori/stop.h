/* How long Stop takes on the largest list, wherever between the file and the proof it comes. */
#pragma once

void bench_stop(void);
