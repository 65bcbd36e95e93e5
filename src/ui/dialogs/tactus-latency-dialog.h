/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Plays clicks to tap along to, and offers to store how late the taps are as the output latency. */
void tactus_latency_dialog_show (GtkWindow *parent);
