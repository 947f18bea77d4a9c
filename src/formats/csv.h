/* CSV for spreadsheets: commas, CRLF and RFC 4180 quoting. */
#pragma once

#include "formats/writer.h"

/* The rows that a spreadsheet opens, the header included. */
#define TOKERU_SPREADSHEET_ROWS 1048576

/* Text that a spreadsheet would run as a formula gets a leading apostrophe. */
void tokeru_csv_text(TokeruWriter *writer, const char *text);
void tokeru_csv_integer(TokeruWriter *writer, int64_t value);
void tokeru_csv_real(TokeruWriter *writer, double value);

/* Returns tokeru_writer_continue(). */
bool tokeru_csv_end_row(TokeruWriter *writer);
