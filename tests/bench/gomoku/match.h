/* A match between Tokeru and another engine of the Gomocup protocol. */
#pragma once

/* The arguments are those from "match" on; --help lists them. Returns the exit status. */
int match_run(int argc, char **argv);
