/* A fuzz target defines this one function. It is linked with libFuzzer by `./dev fuzz`, and with
 * replay.c in every other build. */
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
