/* The sections on the game for two, required words and estimates. */
#pragma once

void bench_known_winners(void);
void bench_hard_winners(void);
void bench_required_words(void);
void bench_estimate(void);
