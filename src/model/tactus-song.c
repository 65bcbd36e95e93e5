/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-song.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/tactus-course-title.h"
#include "model/tactus-mode.h"
#include "model/tactus-number.h"

const TactusFamilyInfo tactus_families[2] = {
  [TACTUS_FAMILY_TAIKO] = { "TITLE", "BPM", "LEVEL", 120 },
  [TACTUS_FAMILY_KEYS] = { "title", "init_bpm", "level", 150 },
};

const char *const tactus_course_names[TACTUS_N_COURSES] = {
  NC_ ("course", "Easy"), NC_ ("course", "Normal"), NC_ ("course", "Hard"), NC_ ("course", "Oni"),
  NC_ ("course", "Edit"), NC_ ("course", "Tower"),  NC_ ("course", "Dan"),
};

TactusSong *
tactus_song_new (TactusFamily family)
{
  TactusSong *self = g_atomic_rc_box_new0 (TactusSong);

  self->family = family;
  self->charts = g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_chart_unref);
  self->trailer = tactus_fields_new ();
  self->renames = tactus_renames_new ();
  self->form = (TactusTextForm){
    .encoding = g_intern_static_string ("UTF-8"),
    .has_bom = family == TACTUS_FAMILY_TAIKO,
    .newline = "\n",
  };

  return self;
}

TactusSong *
tactus_song_copy (const TactusSong *self)
{
  TactusSong *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  copy->charts = g_ptr_array_new_full (self->charts->len, (GDestroyNotify) tactus_chart_unref);
  for (guint i = 0; i < self->charts->len; i++)
    g_ptr_array_add (copy->charts, tactus_chart_ref (tactus_song_get_chart (self, i)));

  copy->trailer = tactus_fields_copy (self->trailer);
  tactus_renames_ref (copy->renames);
  if (copy->file != NULL)
    tactus_field_ref (copy->file);
  if (copy->form.spellings != NULL)
    g_hash_table_ref (copy->form.spellings);

  return copy;
}

TactusSong *
tactus_song_ref (const TactusSong *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
song_clear (gpointer data)
{
  TactusSong *self = data;

  g_ptr_array_unref (self->charts);
  g_ptr_array_unref (self->trailer);
  g_clear_pointer (&self->file, tactus_field_unref);
  tactus_renames_unref (self->renames);
  g_clear_pointer (&self->form.spellings, g_hash_table_unref);
}

void
tactus_song_unref (TactusSong *self)
{
  g_atomic_rc_box_release_full (self, song_clear);
}

TactusChart *
tactus_song_edit_chart (TactusSong *self, guint chart)
{
  g_autoptr (TactusChart) old = g_ptr_array_index (self->charts, chart);

  self->charts->pdata[chart] = tactus_chart_copy (old);

  return self->charts->pdata[chart];
}

const TactusField *
tactus_song_find_field (const TactusSong *self, guint chart, const char *name, guint *owner)
{
  guint first = self->family == TACTUS_FAMILY_TAIKO ? 0 : chart;

  for (guint i = chart + 1; i-- > first;)
    {
      const GPtrArray *fields =
          i < self->charts->len ? tactus_song_get_chart (self, i)->fields : self->trailer;
      const TactusField *field = tactus_fields_lookup (fields, name);

      if (field == NULL)
        continue;

      if (owner != NULL)
        *owner = i;
      return field;
    }

  return NULL;
}

const char *
tactus_song_get_text (const TactusSong *self, guint chart, const char *name)
{
  const char *text = tactus_field_get_text (tactus_song_find_field (self, chart, name, NULL));

  return text != NULL && *text != '\0' ? text : NULL;
}

double
tactus_song_get_number (const TactusSong *self, guint chart, const char *name, double fallback)
{
  const TactusField *field = tactus_song_find_field (self, chart, name, NULL);
  double value;

  if (field == NULL)
    return fallback;

  if (self->family == TACTUS_FAMILY_TAIKO)
    return tactus_number_parse (tactus_field_get_text (field), &value) ? value : fallback;

  return g_variant_is_of_type (field->value, G_VARIANT_TYPE_DOUBLE)
             ? g_variant_get_double (field->value)
             : fallback;
}

const char *
tactus_song_get_title (const TactusSong *self, guint chart)
{
  const char *title = tactus_song_get_text (self, chart, tactus_families[self->family].title_field);

  return title != NULL ? title : "";
}

double
tactus_song_get_bpm (const TactusSong *self, guint chart)
{
  const TactusFamilyInfo *family = &tactus_families[self->family];

  return tactus_song_get_number (self, chart, family->bpm_field, family->default_bpm);
}

double
tactus_song_get_offset (const TactusSong *self, guint chart)
{
  return self->family == TACTUS_FAMILY_TAIKO ? tactus_song_get_number (self, chart, "OFFSET", 0)
                                             : 0;
}

TactusCourse
tactus_song_get_course (const TactusSong *self, guint chart)
{
  const char *text = tactus_song_get_text (self, chart, "COURSE");

  if (text == NULL)
    return TACTUS_COURSE_ONI;

  for (int course = 0; course < TACTUS_N_COURSES; course++)
    if (g_ascii_strcasecmp (text, tactus_course_names[course]) == 0
        || (text[0] == '0' + course && text[1] == '\0'))
      return course;

  return g_ascii_strcasecmp (text, "Ura") == 0 ? TACTUS_COURSE_EDIT : TACTUS_COURSE_ONI;
}

const char *
tactus_song_get_course_author (const TactusSong *self, guint chart)
{
  g_autofree char *numbered =
      g_strdup_printf ("NOTESDESIGNER%d", tactus_song_get_course (self, chart));
  const char *names[] = { numbered, "NOTESDESIGNER", "MAKER" };
  const char *author = NULL;

  for (guint i = 0; author == NULL && i < G_N_ELEMENTS (names); i++)
    author = tactus_song_get_text (self, chart, names[i]);

  return author;
}

guint
tactus_song_get_player (const TactusSong *self, guint chart)
{
  const char *side = tactus_song_get_text (self, chart, "#START");

  if (side == NULL || g_ascii_toupper (side[0]) != 'P')
    return 0;

  return side[1] == '1' || side[1] == '2' ? side[1] - '0' : 0;
}

char *
tactus_song_describe_chart (const TactusSong *self, guint chart)
{
  double level =
      tactus_song_get_number (self, chart, tactus_families[self->family].level_field, NAN);
  g_autofree char *level_text = isnan (level) ? NULL : tactus_number_to_string (level);
  GString *name = g_string_new (NULL);

  if (self->family == TACTUS_FAMILY_TAIKO)
    {
      g_string_append (name, tactus_course_get_title (tactus_song_get_course (self, chart)));
      if (tactus_song_get_player (self, chart) != 0)
        g_string_append_printf (name, " P%u", tactus_song_get_player (self, chart));
    }
  else
    {
      const char *hint = tactus_song_get_text (self, chart, "mode_hint");
      const char *chart_name = tactus_song_get_text (self, chart, "chart_name");
      const TactusMode *mode = tactus_mode_find (hint);

      g_string_append (name, mode != NULL ? mode->name : hint != NULL ? hint : _ ("Keys"));
      if (chart_name != NULL)
        g_string_append_printf (name, " %s", chart_name);
    }

  if (level_text != NULL)
    g_string_append_printf (name, " ★%s", level_text);

  return g_string_free (name, FALSE);
}
