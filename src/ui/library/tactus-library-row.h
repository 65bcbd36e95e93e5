/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Makes the rows for a GtkTreeListModel of TactusSurveyItem. */
GtkListItemFactory *tactus_library_row_factory_new (void);
