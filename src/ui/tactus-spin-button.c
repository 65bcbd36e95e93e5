/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-spin-button.h"

#include "model/tactus-number.h"

/* Any other text is left to GTK. */
static int
input_cb (GtkSpinButton *button, double *value)
{
  return tactus_number_parse_whole (gtk_editable_get_text (GTK_EDITABLE (button)), value);
}

void
tactus_spin_button_accept_either_mark (GtkSpinButton *button)
{
  g_signal_connect (button, "input", G_CALLBACK (input_cb), NULL);
}
