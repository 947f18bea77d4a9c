/* Excel's workbooks. For names, the reading that Excel keeps with typed kanji becomes ruby. */
#pragma once

#include "formats/document/package.h"
#include "formats/document/sheets.h"

/* Every such package has this part. */
#define TOKERU_XLSX_ROOT "_rels/.rels"

bool tokeru_xlsx_read(TokeruPackage *package, TokeruSheets *sheets, GError **error);
