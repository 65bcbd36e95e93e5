/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/tactus-take-bar.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/tactus-application.h"
#include "ui/tactus-widgets.h"
#include "ui/window/tactus-lane-keyboard.h"

struct _TactusTakeBar
{
  AdwBin parent_instance;

  GtkWidget *light;
  GtkLabel *heading;
  GtkLabel *details;
  GtkWidget *stop;
  GtkWidget *choices;
};

G_DEFINE_FINAL_TYPE (TactusTakeBar, tactus_take_bar, ADW_TYPE_BIN)

static void
show (TactusTakeBar *self, gboolean is_recording, const char *heading, const char *details)
{
  gtk_label_set_label (self->heading, heading);
  gtk_label_set_label (self->details, details);
  gtk_widget_set_visible (self->light, is_recording);
  gtk_widget_set_visible (self->stop, is_recording);
  gtk_widget_set_visible (self->choices, !is_recording);
  tactus_widget_set_class (self, "recording", is_recording);
}

void
tactus_take_bar_show_count_in (TactusTakeBar *self, const TactusEditorState *state, guint number)
{
  g_autofree char *heading = g_strdup_printf (_ ("Recording in %u…"), number);
  g_autoptr (GString) keys = g_string_new (_ ("Keys:"));

  for (guint column = 0; column < tactus_lane_keyboard_count_keys (state); column++)
    {
      g_autofree char *key =
          tactus_lane_keyboard_dup_label (tactus_lane_keyboard_get_key (state, column));

      g_string_append_printf (keys, " %s", key);
    }

  show (self, TRUE, heading, keys->str);
}

static GString *
count_notes (const TactusTakeSummary *summary)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%u note", "%u notes", summary->n_notes), summary->n_notes);

  if (summary->n_left_out > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            ngettext ("%u left out", "%u left out", summary->n_left_out),
                            summary->n_left_out);

  return text;
}

void
tactus_take_bar_show_recording (TactusTakeBar *self, const TactusTakeSummary *summary)
{
  g_autoptr (GString) details = count_notes (summary);

  show (self, TRUE, _ ("Recording"), details->str);
}

void
tactus_take_bar_show_review (TactusTakeBar *self, const TactusTakeSummary *summary)
{
  g_autoptr (GString) details = count_notes (summary);
  int offset = (int) round (summary->mean_offset * 1000);

  if (summary->n_notes > 0)
    g_string_append_printf (g_string_append (details, " · "),
                            offset < 0 ? _ ("%d ms early on average") : _ ("%d ms late on average"),
                            ABS (offset));

  show (self, FALSE, _ ("Take"), details->str);
}

static void
tactus_take_bar_class_init (TactusTakeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "takebar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-take-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusTakeBar, light);
  gtk_widget_class_bind_template_child (widget_class, TactusTakeBar, heading);
  gtk_widget_class_bind_template_child (widget_class, TactusTakeBar, details);
  gtk_widget_class_bind_template_child (widget_class, TactusTakeBar, stop);
  gtk_widget_class_bind_template_child (widget_class, TactusTakeBar, choices);
}

static void
tactus_take_bar_init (TactusTakeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
