/* Each of shiritori's answers as text, CSV and JSON. */
#pragma once

#include "cli/answer.h"
#include "models/shiritori/chains.h"

/* Of a TokeruShiritoriAnswer. */
extern const TokeruCliPrinter tokeru_shiritori_chain_printer;
extern const TokeruCliPrinter tokeru_shiritori_unused_printer;
extern const TokeruCliPrinter tokeru_shiritori_letters_printer;

/* Of a TokeruShiritoriLexicon. */
extern const TokeruCliPrinter tokeru_shiritori_words_printer;
extern const TokeruCliPrinter tokeru_shiritori_remarks_printer;

/* Of this. */
typedef struct {
    const TokeruShiritoriLexicon *lexicon;
    TokeruShiritoriQuery query;
    bool *stopped;
} TokeruShiritoriPrintedListing;

extern const TokeruCliPrinter tokeru_shiritori_chains_printer;
