/* OpenDocument spreadsheets, as LibreOffice writes them. */
#pragma once

#include "formats/document/package.h"
#include "formats/document/sheets.h"

/* Every such package has this part. */
#define TOKERU_ODS_ROOT "mimetype"

bool tokeru_ods_read(TokeruPackage *package, TokeruSheets *sheets, GError **error);
