#include "models/lights/ladder.h"

#include "formats/lights/board.h"

/* No level needs fewer presses than the one before. */
static const struct {
    TokeruLightsRules rules;
    const char *board;
} levels[] = {
    {{2}, "010/111/010"},
    {{2}, "010/011/100"},
    {{2}, "0011/0101/1110/0100"},
    {{2, .torus = true}, "10001001"},
    {{2}, "100/111/100"},
    {{2}, "00010/00010/00001/00010/00111"},
    {{2, TOKERU_LIGHTS_HEX}, "_101_/1001_/01010/1010_/_001_"},
    {{2}, "0100/0000/0100/0011"},
    {{3}, "120/220/010"},
    {{2, .torus = true}, "01110101"},
    {{2}, "00010/00111/01000/11000/01110"},
    {{2, TOKERU_LIGHTS_HEX}, "_001_/1001_/01111/0010_/_100_"},
    {{2}, "1100/0111/0111/1100"},
    {{2}, "100/100/101"},
    {{3, .torus = true}, "12020202"},
    {{2}, "11110/00110/10100/11100/01001"},
    {{3}, "2111/0102/1211/1121"},
    {{2}, "01000/00000/01000/11100/01010"},
    {{3, TOKERU_LIGHTS_HEX}, "_112_/1012_/22210/1021_/_010_"},
    {{2}, "00111/00101/00011/10110/01010"},
    {{2}, "001000/100000/001111/011110/000101/001001"},
    {{2}, "10111/00100/10010/11101/00001"},
    {{3}, "11112/22112/20201/12122/00220"},
    {{2}, "1011011/0111101/1010000/1000111/1011110/0111001/1110010"},
};
G_STATIC_ASSERT(G_N_ELEMENTS(levels) == TOKERU_LIGHTS_LEVELS);

TokeruLightsGrid *tokeru_lights_level_new_board(int level, TokeruLightsRules *rules)
{
    *rules = levels[level - 1].rules;
    return tokeru_lights_board_read_string(levels[level - 1].board, rules->states, NULL);
}
