/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-header-table.h"
#include "ui/panels/tactus-panel.h"

/* The rows of one group of headers. Those of a titled group are built when it is first opened. */
typedef struct _TactusHeaderSection TactusHeaderSection;

/* Adds itself to @list. */
TactusHeaderSection *
tactus_header_section_new (TactusPanel *panel, const TactusHeaderGroup *group, GtkListBox *list);
void tactus_header_section_free (TactusHeaderSection *self);
void tactus_header_section_update (TactusHeaderSection *self);
