/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A small picture of a kind of taiko note, with a long one's body. */
GtkWidget *tactus_note_icon_new (guint8 kind);
