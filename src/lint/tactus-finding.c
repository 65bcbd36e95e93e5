/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-finding.h"

#include <glib/gi18n.h>
#include <string.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

void
tactus_finding_free (TactusFinding *self)
{
  for (guint i = 0; i < self->n_fixes; i++)
    {
      g_free (self->fixes[i].title);
      g_free (self->fixes[i].text);
    }

  g_free (self->fixes);
  g_free (self->message);
  g_free (self);
}

TactusFix *
tactus_finding_add_fix (TactusFinding *self,
                        const char *title,
                        gboolean is_safe,
                        TactusFixFunc apply,
                        const char *text)
{
  self->fixes = g_renew (TactusFix, self->fixes, self->n_fixes + 1);
  self->fixes[self->n_fixes++] =
      (TactusFix){ self, g_strdup (title), is_safe, apply, g_strdup (text) };

  return &self->fixes[self->n_fixes - 1];
}

const TactusFix *
tactus_finding_get_safe_fix (const TactusFinding *self)
{
  for (guint i = 0; i < self->n_fixes; i++)
    if (self->fixes[i].is_safe)
      return &self->fixes[i];

  return NULL;
}

static int
compare_places (const TactusPlace *a, const TactusPlace *b)
{
  int order = tactus_place_has_position (a) && tactus_place_has_position (b)
                  ? tactus_position_compare (a->key.position, b->key.position)
                  : 0;

  if (order == 0)
    order = COMPARE (a->kind, b->kind);

  return order != 0 ? order : COMPARE (a->index, b->index);
}

static int
compare_rules (const TactusRule *a, const TactusRule *b)
{
  return a->severity != b->severity ? COMPARE (a->severity, b->severity)
                                    : strcmp (a->name, b->name);
}

int
tactus_finding_compare (const TactusFinding *a, const TactusFinding *b)
{
  int order = COMPARE (a->chart, b->chart);

  if (order == 0)
    order = compare_places (&a->place, &b->place);
  if (order == 0)
    order = compare_rules (a->rule, b->rule);

  return order != 0 ? order : strcmp (a->message, b->message);
}

char *
tactus_finding_describe_place (const TactusFinding *self)
{
  g_autofree char *chart = tactus_song_describe_chart (self->song, self->chart);
  GString *text = g_string_new (chart);

  if (self->measure_number > 0)
    g_string_append_printf (g_string_append (text, " · "), _ ("measure %u"), self->measure_number);
  if (self->line > 0)
    g_string_append_printf (g_string_append (text, " · "), _ ("line %u"), self->line);

  return g_string_free (text, FALSE);
}
