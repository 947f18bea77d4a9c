/* The dictionary of a build without MeCab, which never opens. */
#include "formats/error.h"
#include "models/shiritori/dictionary.h"

#include <glib/gi18n-lib.h>

const char *tokeru_shiritori_dictionary_find_lack(void)
{
    return _("To guess readings, install MeCab and IPADIC (on Debian, libmecab-dev and "
             "mecab-ipadic-utf8), and build Tokeru again.");
}

TokeruShiritoriDictionary *tokeru_shiritori_dictionary_open(GError **error)
{
    tokeru_fail(error, TOKERU_ERROR_INVALID, "%s", tokeru_shiritori_dictionary_find_lack());
    return NULL;
}

void tokeru_shiritori_dictionary_close(TokeruShiritoriDictionary *dictionary)
{
    g_assert_not_reached();
}

TokeruShiritoriGuess tokeru_shiritori_dictionary_read(TokeruShiritoriDictionary *dictionary,
                                                      const char *text)
{
    g_assert_not_reached();
}

GStrv tokeru_shiritori_dictionary_list_readings(TokeruShiritoriDictionary *dictionary,
                                                const char *text, guint most)
{
    g_assert_not_reached();
}
