/* Maximal chains: the longest million as rows, or all of them as a stream. Both give the same CSV:
 * length, first, last, characters, chain. */
#pragma once

#include "models/rows.h"
#include "models/shiritori/answer.h"
#include "solvers/shiritori/collection.h"

/* Blocks. Stop keeps what was found. */
TokeruRows *tokeru_shiritori_chain_rows_collect(const TokeruShiritoriLexicon *lexicon,
                                                TokeruShiritoriQuery query,
                                                TokeruProgress *progress);

const TokeruShiritoriCollection *tokeru_shiritori_chain_rows_get_collection(const TokeruRows *rows);

TokeruShiritoriAnswer *tokeru_shiritori_chain_rows_get_chain(const TokeruRows *rows, uint64_t row);

/* "176 chains", and whether those are all. */
char *tokeru_shiritori_chain_rows_describe(const TokeruRows *rows);

typedef enum {
    TOKERU_SHIRITORI_STREAM_TEXT, /* lines such as "2 : りんご, ゴリラ" */
    TOKERU_SHIRITORI_STREAM_CSV,
    TOKERU_SHIRITORI_STREAM_JSON, /* the members "chains" and "complete" */
} TokeruShiritoriStream;

/* Lists while it writes, under the writer's progress, and marks the writer as stopped where it
 * does not reach the end. */
TokeruShiritoriListing tokeru_shiritori_stream_chains(const TokeruShiritoriLexicon *lexicon,
                                                      TokeruShiritoriQuery query,
                                                      TokeruShiritoriStream form,
                                                      TokeruWriter *writer);
