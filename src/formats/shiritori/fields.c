#include "formats/shiritori/fields.h"

#include "formats/shiritori/clues.h"

/* What speaks for a field as the name. The highest sum wins. */
#define POINTS_CALLED_NAME 5.0
#define POINTS_CALLED_SOME_NAME 2.0
#define POINTS_CALLED_OTHER (-3.0)
#define POINTS_READING_NAMED_AFTER_IT 4.0
#define POINTS_PLAYABLE 2.0 /* it is kana, or has a reading beside it */
#define POINTS_ALL_DIFFERENT 4.0
#define POINTS_ALL_DATA (-12.0)
#define POINTS_IS_A_READING (-8.0)
#define CLEAR_LEAD 0.75

/* What speaks for a field as the reading of another. Merely fitting it counts 1, or 2 from beside
 * it. */
#define RANK_CALLED_READING 3
#define RANK_AS_VARIED 2
#define RANK_NAMED_AFTER 4

#define NEARLY_ALL 0.8

typedef struct {
    const char *heading;
    TokeruShiritoriLabel label;
    double different; /* distinct values, as a share of the rows */
    double varied;    /* this and the rest are shares of the cells that are filled */
    double data;
    double kana;
    double kanji;
    double foreign;
    int reading; /* the field that best reads it, or -1 */
    bool is_reading;
} Profile;

static TokeruSpan cell_at(const TokeruShiritoriSample *sample, guint row, guint field)
{
    return tokeru_span_of(((char **)sample->rows->pdata[row])[field]);
}

static Profile profile_of(const TokeruShiritoriSample *sample, guint field)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    guint counts[TOKERU_SHIRITORI_CONTENT_KINDS] = {0};
    guint numbers = 0;
    for (guint i = 0; i < sample->rows->len; i++) {
        TokeruSpan cell = cell_at(sample, i, field);
        counts[tokeru_shiritori_content_of(cell)]++;
        numbers += cell.length > 0 && strspn(cell.text, "0123456789,.") == cell.length;
        if (cell.length > 0)
            g_hash_table_add(seen, (char *)cell.text);
    }
    double filled = MAX(sample->rows->len - counts[TOKERU_SHIRITORI_CONTENT_EMPTY], 1);
    Profile profile = {
        .heading = sample->fields->pdata[field],
        .different = (double)g_hash_table_size(seen) / MAX(sample->rows->len, 1),
        .varied = g_hash_table_size(seen) / filled,
        .data = counts[TOKERU_SHIRITORI_CONTENT_DATA] / filled,
        .kana = counts[TOKERU_SHIRITORI_CONTENT_KANA] / filled,
        .kanji = counts[TOKERU_SHIRITORI_CONTENT_KANJI] / filled,
        .foreign = counts[TOKERU_SHIRITORI_CONTENT_OTHER] / filled,
        .reading = -1,
    };
    profile.label = tokeru_shiritori_label_of(tokeru_span_of(profile.heading));
    /* Under 名前, R2 is a name. Under "words", 1025 is still a count. */
    if (profile.label == TOKERU_SHIRITORI_LABEL_NAME)
        profile.data = numbers / filled;
    profile.is_reading = profile.label == TOKERU_SHIRITORI_LABEL_READING;
    return profile;
}

static bool reads_like(const TokeruShiritoriSample *sample, guint name, guint reading)
{
    guint filled = 0;
    guint fitting = 0;
    for (guint i = 0; i < sample->rows->len; i++) {
        TokeruSpan cell = cell_at(sample, i, reading);
        filled += cell.length > 0;
        fitting += tokeru_shiritori_could_be_reading(cell_at(sample, i, name), cell);
    }
    return filled > 0 && fitting >= NEARLY_ALL * filled;
}

/* As name_kana is after name, and 駅名（カナ） after 駅名（漢字）. */
static bool is_named_after(const Profile *reading, const Profile *name)
{
    g_autofree char *stem = g_strdup(name->heading);
    char *bracket = strstr(stem, "（") ? strstr(stem, "（") : strchr(stem, '(');
    if (bracket && bracket > stem)
        *bracket = '\0';
    return reading->label == TOKERU_SHIRITORI_LABEL_READING && strstr(reading->heading, stem);
}

/* How well `reading` would serve `name`: 0 for not at all. */
static int rank_reading(const TokeruShiritoriSample *sample, const Profile *profiles, guint name,
                        guint reading)
{
    const Profile *own = &profiles[reading];
    if (name == reading || profiles[name].label == TOKERU_SHIRITORI_LABEL_READING ||
        profiles[name].data > NEARLY_ALL)
        return 0;
    if (own->label == TOKERU_SHIRITORI_LABEL_READING)
        return RANK_CALLED_READING + (reading == name + 1) +
               (is_named_after(own, &profiles[name]) ? RANK_NAMED_AFTER : 0) +
               (own->varied >= profiles[name].varied / 2 ? RANK_AS_VARIED : 0);
    /* Kana with few values is a category, and kana beside foreign words is a translation. */
    bool beside = reading == name + 1 || (reading + 1 == name && profiles[name].kana < NEARLY_ALL);
    /* With no headings to say otherwise, as in the list of postal codes, they may stand apart. */
    bool matched = !sample->labelled && profiles[name].kanji > NEARLY_ALL &&
                   own->different > NEARLY_ALL &&
                   own->different >= profiles[name].different * NEARLY_ALL;
    return (beside || matched) && reading < sample->candidates &&
                   profiles[name].foreign < NEARLY_ALL &&
                   own->label == TOKERU_SHIRITORI_LABEL_UNKNOWN &&
                   own->varied >= profiles[name].varied / 2 &&
                   own->different * NEARLY_ALL <= profiles[name].different &&
                   reads_like(sample, name, reading)
               ? 1 + beside
               : 0;
}

static void pair_with_readings(const TokeruShiritoriSample *sample, Profile *profiles)
{
    for (guint name = 0; name < sample->fields->len; name++) {
        int best_rank = 0;
        for (guint reading = 0; reading < sample->fields->len; reading++) {
            int rank = rank_reading(sample, profiles, name, reading);
            if (rank > best_rank) {
                best_rank = rank;
                profiles[name].reading = (int)reading;
            }
        }
        if (best_rank > 0)
            profiles[profiles[name].reading].is_reading = true;
    }
}

static double points_of(const Profile *profiles, guint field)
{
    static const double by_label[TOKERU_SHIRITORI_LABEL_READING + 1] = {
        [TOKERU_SHIRITORI_LABEL_OTHER] = POINTS_CALLED_OTHER,
        [TOKERU_SHIRITORI_LABEL_SOME_NAME] = POINTS_CALLED_SOME_NAME,
        [TOKERU_SHIRITORI_LABEL_NAME] = POINTS_CALLED_NAME,
    };
    const Profile *own = &profiles[field];
    double points =
        by_label[own->label] + own->different * POINTS_ALL_DIFFERENT + own->data * POINTS_ALL_DATA;
    if (own->different == 0)
        return POINTS_ALL_DATA + POINTS_IS_A_READING;
    if (own->is_reading)
        return points + POINTS_IS_A_READING;
    if (own->reading < 0)
        return points + own->kana * POINTS_PLAYABLE;
    if (is_named_after(&profiles[own->reading], own))
        points += POINTS_READING_NAMED_AFTER_IT;
    return points + POINTS_PLAYABLE + ((guint)own->reading == field + 1 ? CLEAR_LEAD : 0);
}

TokeruShiritoriFields tokeru_shiritori_guess_fields(const TokeruShiritoriSample *sample,
                                                    int reading)
{
    guint count = sample->fields->len;
    if (count <= 1)
        return (TokeruShiritoriFields){.name = 0, .reading = -1};
    g_autofree Profile *profiles = g_new(Profile, count);
    for (guint i = 0; i < count; i++)
        profiles[i] = profile_of(sample, i);
    pair_with_readings(sample, profiles);

    double points[TOKERU_SHIRITORI_MOST_FIELDS];
    TokeruShiritoriFields fields = {0};
    for (guint i = 0; i < count; i++) {
        bool is_out = (int)i == reading || i >= MAX(sample->candidates, 1);
        points[i] = is_out ? -G_MAXDOUBLE : points_of(profiles, i);
        fields.name = points[i] > points[fields.name] ? (int)i : fields.name;
    }
    fields.reading = reading >= 0 ? reading : profiles[fields.name].reading;
    fields.ambiguous = profiles[fields.name].data > NEARLY_ALL || sample->candidates == 0;
    for (guint i = 0; i < count; i++) {
        fields.is_likely[i] = points[fields.name] - points[i] < CLEAR_LEAD;
        /* The heading says that the names belong here, and yet there are none. */
        fields.ambiguous |= profiles[i].label == TOKERU_SHIRITORI_LABEL_NAME &&
                            profiles[i].different == 0 && !profiles[fields.name].label;
        fields.ambiguous |= fields.is_likely[i] && (int)i != fields.name;
    }
    return fields;
}
