#include "formats/gomoku/properties.h"

static const char *const sign_names[] = {"TR", "SQ", "CR", "MA", "LB"};
#define SIGN_NAMES "TR SQ CR MA LB"

bool tokeru_gomoku_property_next(TokeruGomokuProperty *property)
{
    const char *at = property->rest;
    if (!at || !*at)
        return false;
    if (*at != '[') {
        property->name = at;
        property->name_length = (int)strcspn(at, "[");
        at += property->name_length;
    }
    property->value = ++at;
    while (*at != ']')
        at += *at == '\\' ? 2 : 1;
    property->value_length = (int)(at - property->value);
    property->rest = at + 1;
    return true;
}

bool tokeru_gomoku_property_is(const TokeruGomokuProperty *property, const char *names)
{
    for (int length = 0; *names; names += length + (names[length] == ' ')) {
        length = (int)strcspn(names, " ");
        if (length == property->name_length && memcmp(names, property->name, length) == 0)
            return true;
    }
    return false;
}

char *tokeru_gomoku_property_text(const TokeruGomokuProperty *property)
{
    GString *text = g_string_sized_new(property->value_length);
    for (const char *at = property->value; *at != ']'; at++) {
        bool escaped = *at == '\\';
        at += escaped;
        if (!escaped || *at != '\n')
            g_string_append_c(text, *at);
    }
    return g_string_free(text, FALSE);
}

TokeruGomokuPoint tokeru_gomoku_sgf_point(const char *letters)
{
    return g_ascii_islower(letters[0]) && g_ascii_islower(letters[1])
               ? tokeru_gomoku_point(letters[0] - 'a', letters[1] - 'a')
               : TOKERU_GOMOKU_NO_POINT;
}

bool tokeru_gomoku_property_corners(const TokeruGomokuProperty *property,
                                    TokeruGomokuPoint corners[2])
{
    g_autofree char *text = g_strstrip(tokeru_gomoku_property_text(property));
    corners[0] = tokeru_gomoku_sgf_point(text);
    if (corners[0] == TOKERU_GOMOKU_NO_POINT)
        return false;
    const char *last = text[2] == ':' ? text + 3 : text;
    corners[1] = tokeru_gomoku_sgf_point(last);
    return corners[1] != TOKERU_GOMOKU_NO_POINT && !last[2] && text[0] <= last[0] &&
           text[1] <= last[1];
}

char *tokeru_gomoku_properties_get(const char *properties, const char *name)
{
    for (TokeruGomokuProperty at = {properties}; tokeru_gomoku_property_next(&at);) {
        if (!tokeru_gomoku_property_is(&at, name))
            continue;
        g_autofree char *text = g_strstrip(tokeru_gomoku_property_text(&at));
        if (*text)
            return g_steal_pointer(&text);
    }
    return NULL;
}

GString *tokeru_gomoku_properties_without(const char *properties, const char *names)
{
    GString *kept = g_string_new(NULL);
    const char *from = properties;
    for (TokeruGomokuProperty at = {properties}; tokeru_gomoku_property_next(&at); from = at.rest)
        if (!tokeru_gomoku_property_is(&at, names))
            g_string_append_len(kept, from, at.rest - from);
    return kept;
}

char *tokeru_gomoku_properties_with(const char *properties, const char *name, const char *value)
{
    GString *changed = tokeru_gomoku_properties_without(properties, name);
    tokeru_gomoku_properties_add(changed, name, value && *value ? value : NULL);
    return g_string_free(changed, changed->len == 0);
}

void tokeru_gomoku_properties_add(GString *properties, const char *name, const char *value)
{
    if (!value)
        return;
    g_string_append(properties, name);
    g_string_append_c(properties, '[');
    for (; *value; value++) {
        if (*value == ']' || *value == '\\')
            g_string_append_c(properties, '\\');
        g_string_append_c(properties, *value);
    }
    g_string_append_c(properties, ']');
}

void tokeru_gomoku_properties_add_point(GString *properties, const char *name,
                                        TokeruGomokuPoint point, const char *label)
{
    char letters[] = {'a' + tokeru_gomoku_column(point), 'a' + tokeru_gomoku_row(point), '\0'};
    g_autofree char *labelled = label ? g_strconcat(letters, ":", label, NULL) : NULL;
    tokeru_gomoku_properties_add(properties, name,
                                 labelled                          ? labelled
                                 : point == TOKERU_GOMOKU_NO_POINT ? ""
                                                                   : letters);
}

void tokeru_gomoku_properties_add_set_up(GString *properties, const TokeruGomokuPosition *before,
                                         const TokeruGomokuPosition *after)
{
    static const char *const names[] = {"AE", "AB", "AW"};
    gsize length = properties->len;
    for (TokeruGomokuStone stone = 0; stone < G_N_ELEMENTS(names); stone++) {
        const char *name = names[stone];
        for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++) {
            if (after->stones[point] == stone && (before ? before->stones[point] : 0) != stone) {
                tokeru_gomoku_properties_add_point(properties, name, point, NULL);
                name = "";
            }
        }
    }
    bool black = after->to_move == TOKERU_GOMOKU_BLACK;
    if (properties->len > length || before || !black)
        tokeru_gomoku_properties_add(properties, "PL", black ? "B" : "W");
}

static void clear_sign(void *sign)
{
    g_free(((TokeruGomokuSign *)sign)->label);
}

static void add_marks(GArray *signs, const TokeruGomokuProperty *property,
                      TokeruGomokuSignKind kind, bool *marked)
{
    TokeruGomokuPoint corners[2];
    if (!tokeru_gomoku_property_corners(property, corners))
        return;
    for (TokeruGomokuSign sign = {corners[0], kind}; sign.point <= corners[1]; sign.point++) {
        int column = tokeru_gomoku_column(sign.point);
        if (marked[sign.point] || column < tokeru_gomoku_column(corners[0]) ||
            column > tokeru_gomoku_column(corners[1]))
            continue;
        marked[sign.point] = true;
        g_array_append_val(signs, sign);
    }
}

static void add_label(GArray *signs, const TokeruGomokuProperty *property, bool *labelled)
{
    g_autofree char *text = tokeru_gomoku_property_text(property);
    TokeruGomokuSign sign = {tokeru_gomoku_sgf_point(text), TOKERU_GOMOKU_SIGN_LABEL};
    if (sign.point == TOKERU_GOMOKU_NO_POINT || text[2] != ':' || labelled[sign.point])
        return;
    labelled[sign.point] = true;
    sign.label = g_strdup(text + 3);
    g_array_append_val(signs, sign);
}

GArray *tokeru_gomoku_signs_read(const char *properties)
{
    GArray *signs = g_array_new(FALSE, FALSE, sizeof(TokeruGomokuSign));
    g_array_set_clear_func(signs, clear_sign);
    bool marked[TOKERU_GOMOKU_POINTS] = {0}, labelled[TOKERU_GOMOKU_POINTS] = {0};
    for (TokeruGomokuProperty at = {properties}; tokeru_gomoku_property_next(&at);) {
        for (TokeruGomokuSignKind kind = 0; kind < TOKERU_GOMOKU_SIGN_LABEL; kind++)
            if (tokeru_gomoku_property_is(&at, sign_names[kind]))
                add_marks(signs, &at, kind, marked);
        if (tokeru_gomoku_property_is(&at, sign_names[TOKERU_GOMOKU_SIGN_LABEL]))
            add_label(signs, &at, labelled);
    }
    return signs;
}

char *tokeru_gomoku_signs_toggle(const char *properties, const TokeruGomokuSign *sign)
{
    g_autoptr(GArray) signs = tokeru_gomoku_signs_read(properties);
    GString *changed = tokeru_gomoku_properties_without(properties, SIGN_NAMES);
    for (TokeruGomokuSignKind kind = 0; kind < G_N_ELEMENTS(sign_names); kind++) {
        const char *name = sign_names[kind];
        bool adds = kind == sign->kind;
        for (guint i = 0; i < signs->len; i++) {
            const TokeruGomokuSign *old = &g_array_index(signs, TokeruGomokuSign, i);
            adds &= old->kind != kind || old->point != sign->point;
            if (old->kind == kind && old->point != sign->point) {
                tokeru_gomoku_properties_add_point(changed, name, old->point, old->label);
                name = "";
            }
        }
        if (adds)
            tokeru_gomoku_properties_add_point(changed, name, sign->point, sign->label);
    }
    return g_string_free(changed, changed->len == 0);
}
