/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-choices.h"

#include <glib/gi18n.h>

#include "ui/tactus-widgets.h"

static guint
count_choices (const TactusHeaderChoice *choices)
{
  guint n_choices = 0;

  while (choices[n_choices].value != NULL)
    n_choices++;

  return n_choices;
}

void
tactus_choices_fill (gpointer chooser, const TactusHeaderChoice *choices)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (const TactusHeaderChoice *choice = choices; choice->value != NULL; choice++)
    gtk_string_list_append (titles, Q_ (choice->title));

  g_object_set (chooser, "model", titles, NULL);
}

void
tactus_choices_show (gpointer chooser, const TactusHeaderChoice *choices, const char *value)
{
  tactus_chooser_show (chooser, count_choices (choices), tactus_header_find_choice (choices, value),
                       value);
}

const char *
tactus_choices_read (gpointer chooser, const TactusHeaderChoice *choices)
{
  g_autoptr (GtkStringList) titles = NULL;
  guint index;

  g_object_get (chooser, "selected", &index, "model", &titles, NULL);

  return index < count_choices (choices) ? choices[index].value
                                         : gtk_string_list_get_string (titles, index);
}
