#include "formats/shiritori/records.h"

#include "formats/shiritori/clues.h"

#define MOST_KEYS_OF_A_RECORD 100
#define SAMPLE_RECORDS 200

typedef struct {
    GArray *records;
    const char *name_key;
} Search;

typedef struct {
    guint scalars;
    guint mappings;
    guint sequences;
    guint items; /* in all its sequences */
    bool has_records_in_sequence;
} Shape;

static Shape shape_of(const TokeruNode *mapping)
{
    Shape shape = {0};
    for (guint i = 0; i < mapping->count; i++) {
        const TokeruNode *value = mapping->members[i].value;
        shape.scalars += value->kind == TOKERU_NODE_SCALAR;
        shape.mappings += value->kind == TOKERU_NODE_MAPPING;
        if (value->kind == TOKERU_NODE_SEQUENCE && value->count > 0) {
            shape.sequences++;
            shape.items += value->count;
            shape.has_records_in_sequence |= value->members[0].value->count > 0;
        }
    }
    return shape;
}

static bool has_name(const Search *search, const TokeruNode *mapping)
{
    if (search->name_key && tokeru_node_text(tokeru_node_lookup(mapping, search->name_key)))
        return true;
    for (guint i = 0; mapping->count <= MOST_KEYS_OF_A_RECORD && i < mapping->count; i++)
        if (mapping->members[i].value->text &&
            tokeru_shiritori_label_of(tokeru_span_of(mapping->members[i].key)) >=
                TOKERU_SHIRITORI_LABEL_SOME_NAME)
            return true;
    return false;
}

static void add(Search *search, const TokeruNode *node, const char *key, bool outside)
{
    TokeruShiritoriRecord record = {node, key, outside};
    g_array_append_val(search->records, record);
}

static bool is_word(const TokeruNode *node)
{
    return tokeru_shiritori_content_of(tokeru_span_of(tokeru_node_text(node))) >
           TOKERU_SHIRITORI_CONTENT_DATA;
}

/* Lists of words that differ in length are groups, where the rows of a table would be alike. */
static bool has_groups(const TokeruNode *sequence)
{
    guint shortest = G_MAXUINT;
    guint longest = 0;
    for (guint i = 0; i < MIN(sequence->count, SAMPLE_RECORDS); i++) {
        const TokeruNode *list = sequence->members[i].value;
        if (list->kind != TOKERU_NODE_SEQUENCE)
            return false;
        for (guint j = 0; j < MIN(list->count, SAMPLE_RECORDS); j++) {
            const TokeruNode *item = list->members[j].value;
            if (!is_word(item) || (i == 0 && tokeru_shiritori_label_of(tokeru_span_of(item->text))))
                return false;
        }
        shortest = MIN(shortest, list->count);
        longest = MAX(longest, list->count);
    }
    return longest > 2 && shortest < longest;
}

static void add_items(Search *search, const TokeruNode *sequence)
{
    bool is_grouped = !search->name_key && has_groups(sequence);
    for (guint i = 0; i < sequence->count; i++) {
        const TokeruNode *item = sequence->members[i].value;
        /* {"Fruit": ["apple", "pear"]} is a group under its title. */
        bool is_titled = !search->name_key && item->kind == TOKERU_NODE_MAPPING &&
                         item->count == 1 && item->members[0].value->kind == TOKERU_NODE_SEQUENCE;
        item = is_titled ? item->members[0].value : item;
        bool is_group = (is_grouped || is_titled) && item->kind == TOKERU_NODE_SEQUENCE;
        for (guint j = 0; j < (is_group ? item->count : 1); j++)
            add(search, is_group ? item->members[j].value : item, NULL, false);
    }
}

/* Several sequences are groups of one list, but names beside records are only remarks on them. */
static void add_sequences(Search *search, const TokeruNode *mapping, Shape shape)
{
    for (guint i = 0; i < mapping->count; i++) {
        TokeruMember member = mapping->members[i];
        const TokeruNode *first = tokeru_node_item(member.value, 0);
        if (first && (first->count > 0 || !shape.has_records_in_sequence))
            add_items(search, member.value);
        else
            add(search, member.value, member.key, true);
    }
}

static void search_mapping(Search *search, const TokeruNode *mapping);

static void add_mappings(Search *search, const TokeruNode *mapping, Shape shape)
{
    for (guint i = 0; i < mapping->count; i++) {
        TokeruMember member = mapping->members[i];
        if (member.value->kind != TOKERU_NODE_MAPPING) {
            add(search, member.value, member.key, true);
            continue;
        }
        Shape inner = shape_of(member.value);
        bool wraps = shape.mappings == 1
                         ? !has_name(search, member.value)
                         : inner.scalars == 0 && inner.mappings > 1 && inner.sequences == 0;
        if (wraps)
            search_mapping(search, member.value);
        else
            add(search, member.value, member.key, false);
    }
}

static void search_mapping(Search *search, const TokeruNode *mapping)
{
    Shape shape = shape_of(mapping);
    if (shape.items > 0 && shape.items >= shape.mappings) {
        add_sequences(search, mapping, shape);
    } else if (shape.mappings > 0) {
        add_mappings(search, mapping, shape);
    } else if (has_name(search, mapping)) {
        add(search, mapping, NULL, false);
    } else {
        for (guint i = 0; i < mapping->count; i++)
            add(search, mapping->members[i].value, mapping->members[i].key, false);
    }
}

/* A lone document with a name and a list is more likely a titled list than one record. */
static bool is_record(const Search *search, const TokeruNode *document, bool alone)
{
    Shape shape = shape_of(document);
    if (alone)
        return shape.scalars > shape.items + shape.mappings && !shape.has_records_in_sequence &&
               has_name(search, document);
    return has_name(search, document) || shape.scalars > shape.sequences + shape.mappings;
}

GArray *tokeru_shiritori_find_records(const TokeruTree *tree, const char *name_key)
{
    Search search = {g_array_new(FALSE, FALSE, sizeof(TokeruShiritoriRecord)), name_key};
    const TokeruNode *documents = tokeru_tree_documents(tree);
    for (guint i = 0; i < documents->count; i++) {
        const TokeruNode *document = documents->members[i].value;
        if (document->kind == TOKERU_NODE_SEQUENCE)
            add_items(&search, document);
        else if (document->kind == TOKERU_NODE_MAPPING &&
                 !is_record(&search, document, documents->count == 1))
            search_mapping(&search, document);
        else if (document->kind != TOKERU_NODE_NULL)
            add(&search, document, NULL, false);
    }
    return search.records;
}
