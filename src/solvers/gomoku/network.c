#include "solvers/gomoku/network.h"

const Network tokeru_gomoku_network = {{
#include "solvers/gomoku/network.inc"
}};
