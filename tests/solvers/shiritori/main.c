#include "referee.h"
#include "support/support.h"

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    add_list_tests();
    add_longest_tests();
    add_listing_tests();
    add_option_tests();
    add_required_tests();
    add_winner_tests();
    add_estimate_tests();
    return g_test_run();
}
