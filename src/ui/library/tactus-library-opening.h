/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "lint/tactus-survey-item.h"

/* Shows the finding in the window that has its file, which is opened if none has. */
void tactus_library_open_finding (GtkWindow *parent, TactusSurveyItem *item);

/* The paths of the files that editor windows have. */
GStrv tactus_library_list_open_files (GtkApplication *application);
