/* Words the answer at the top of the page, for whichever view is on show. */
#pragma once

#include "views/page.h"

void tokeru_lights_show_headline(TokeruPage *page, bool editing);
