/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtksourceview/gtksource.h>

/* Gives @buffer the TJA language, and colours that follow the application's. */
void tactus_source_style_apply (GtkSourceBuffer *buffer);
