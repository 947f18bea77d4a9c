/* Puts the verdict, or the answer to the question asked, into words at the top of the page. */
#pragma once

#include "views/page.h"

void tokeru_gomoku_show_headline(TokeruPage *page);
