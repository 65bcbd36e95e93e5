/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "edit/tactus-editor.h"
#include "model/tactus-port-names.h"

/* Adds, duplicates and deletes the charts of a keys song, and changes the shown one's mode. */
GMenuModel *tactus_chart_menu_new (const TactusEditorState *state);

/* A floating target for win.add-chart and win.duplicate-chart. */
GVariant *tactus_chart_menu_make_target (const TactusMode *mode, TactusTier tier);
