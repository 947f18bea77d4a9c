/* The benchmark's sections on the computer players. */
#pragma once

/* A minute: the lower levels, agreement with people, and how soon advice shows. */
void bench_players(void);

/* Level 3 over a thousand deals, which takes many minutes. */
void bench_against_plain_search(void);
void bench_against_level_two(void);
