#include "models/language.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

void tokeru_language_init(void)
{
    /* The variable lets a build that is not installed find its own translations. */
    const char *folder = g_getenv("TOKERU_LOCALE_DIR");
    setlocale(LC_ALL, "");
    /* Thousands are parted by commas in every translation, so fractions must take a point. */
    setlocale(LC_NUMERIC, "C");
    bindtextdomain(GETTEXT_PACKAGE, folder ? folder : LOCALE_FOLDER);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
