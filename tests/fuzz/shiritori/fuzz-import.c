#include "formats/shiritori/import.h"
#include "fuzz/fuzz.h"

/* The first byte picks the file's ending and the user's choices. The file is added twice, the
 * second time under a layout that its size picks. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const files[] = {"a.txt", "a.csv", "a.json", "a.yml"};
    if (size == 0)
        return 0;
    TokeruShiritoriChoices choices = {
        .header = data[0] / 4 % 3,
        .name = data[0] & 64 ? "name" : NULL,
        .reading = data[0] & 128 ? "2" : NULL,
        .where = (const char *[]){data[0] == 255 ? "1=a" : NULL, NULL},
    };
    g_autoptr(GBytes) bytes = g_bytes_new_static(data + 1, size - 1);
    g_autoptr(TokeruShiritoriImport) import = tokeru_shiritori_import_new();
    const char *file = files[data[0] % 4];
    if (!tokeru_shiritori_import_add(import, file, bytes, &choices, NULL, NULL))
        return 0;
    choices.layout = size % (TOKERU_SHIRITORI_LAYOUT_YAML + 1);
    tokeru_shiritori_import_add(import, file, bytes, &choices, NULL, NULL);

    const GArray *entries = import->names->entries;
    for (guint i = 0; i < entries->len; i++) {
        TokeruShiritoriEntry entry = g_array_index(entries, TokeruShiritoriEntry, i);
        g_assert_true(*entry.name && g_utf8_validate(entry.name, -1, NULL));
        g_assert_true(!entry.reading || g_utf8_validate(entry.reading, -1, NULL));
    }
    g_free(tokeru_shiritori_preview_list_fields(import->preview));
    return 0;
}
