/* How often, and how quickly, readings are guessed rightly. */
#pragma once

void bench_readings(void);
