/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-column-map.h"

#include <glib/gi18n.h>

#include "model/tactus-error.h"
#include "model/tactus-mode.h"

#define BACKGROUND_NAME "bg"

static void
clear_source (gpointer data)
{
  TactusLaneSource *source = data;

  g_free (source->name);
  g_free (source->title);
}

static void
clear_column (gpointer data)
{
  TactusLaneColumn *column = data;

  g_free (column->name);
  g_free (column->title);
}

static void
add_source (TactusColumnMap *self, int id, char *name, const char *title)
{
  TactusLaneSource source = { .id = id,
                              .title = g_strdup (title),
                              .column = TACTUS_COLUMN_BACKGROUND };

  source.name = name;
  g_array_append_val (self->sources, source);
}

static void
add_lanes (TactusColumnMap *self, const TactusSong *song, guint chart)
{
  g_autoptr (GArray) lanes = tactus_song_list_lanes (song, chart);

  for (guint i = 0; i < lanes->len; i++)
    {
      const TactusLane *lane = &g_array_index (lanes, TactusLane, i);

      if (!lane->is_off_mode)
        add_source (self, lane->x, g_strdup_printf ("%d", lane->x), lane->label);
    }
}

static void
add_kinds (TactusColumnMap *self, const TactusChart *chart)
{
  gboolean used[G_MAXUINT8 + 1] = { 0 };

  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, m);

      for (guint i = 0; i < measure->n_notes; i++)
        used[measure->notes[i].kind] = TRUE;
    }

  for (const char *kind = TACTUS_TAIKO_KINDS; *kind != '\0'; kind++)
    if (used[(guint8) *kind])
      add_source (self, *kind, g_strndup (kind, 1), _ (tactus_note_kinds[(guint8) *kind].name));
}

TactusColumnMap *
tactus_column_map_new (const TactusSong *song, guint chart)
{
  TactusColumnMap *self = g_new0 (TactusColumnMap, 1);

  self->sources = g_array_new (FALSE, FALSE, sizeof (TactusLaneSource));
  self->columns = g_array_new (FALSE, FALSE, sizeof (TactusLaneColumn));
  g_array_set_clear_func (self->sources, clear_source);
  g_array_set_clear_func (self->columns, clear_column);

  if (song->family == TACTUS_FAMILY_KEYS)
    add_lanes (self, song, chart);
  else
    add_kinds (self, tactus_song_get_chart (song, chart));

  return self;
}

void
tactus_column_map_free (TactusColumnMap *self)
{
  g_array_unref (self->sources);
  g_array_unref (self->columns);
  g_free (self);
}

int
tactus_column_map_add_column (TactusColumnMap *self, int id, const char *name, const char *title)
{
  TactusLaneColumn column = { .id = id };

  column.name = name != NULL ? g_strdup (name) : g_strdup_printf ("%u", self->columns->len + 1);
  column.title = g_strdup (title != NULL ? title : column.name);
  g_array_append_val (self->columns, column);

  return (int) self->columns->len - 1;
}

static TactusLaneSource *
find_source (const TactusColumnMap *self, int id)
{
  for (guint i = 0; i < self->sources->len; i++)
    if (g_array_index (self->sources, TactusLaneSource, i).id == id)
      return &g_array_index (self->sources, TactusLaneSource, i);

  return NULL;
}

void
tactus_column_map_set (TactusColumnMap *self, int source_id, int column)
{
  TactusLaneSource *source = find_source (self, source_id);

  if (source != NULL)
    source->column = column;
}

int
tactus_column_map_get (const TactusColumnMap *self, int source_id)
{
  const TactusLaneSource *source = find_source (self, source_id);

  return source != NULL ? source->column : TACTUS_COLUMN_BACKGROUND;
}

static const char *
name_column (const TactusColumnMap *self, int column)
{
  return column < 0 ? BACKGROUND_NAME
                    : g_array_index (self->columns, TactusLaneColumn, column).name;
}

static gboolean
send_to (TactusColumnMap *self, TactusLaneSource *source, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (int column = TACTUS_COLUMN_BACKGROUND; column < (int) self->columns->len; column++)
    {
      if (g_ascii_strcasecmp (name, name_column (self, column)) == 0)
        {
          source->column = column;
          return TRUE;
        }
      g_string_append_printf (names, column < 0 ? "%s" : ", %s", name_column (self, column));
    }

  return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("there is no column “%s”, only %s"), name,
                      names->str);
}

gboolean
tactus_column_map_parse (TactusColumnMap *self, const char *text, GError **error)
{
  g_auto (GStrv) items = g_strsplit (text, ",", -1);

  for (GStrv item = items; *item != NULL; item++)
    {
      char *column = strchr (g_strstrip (*item), '=');

      if (**item == '\0')
        continue;
      if (column == NULL)
        return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("“%s” is not LANE=COLUMN"), *item);

      *column++ = '\0';
      for (guint i = 0; i < self->sources->len; i++)
        {
          TactusLaneSource *source = &g_array_index (self->sources, TactusLaneSource, i);

          if (g_ascii_strcasecmp (source->name, g_strchomp (*item)) == 0
              && !send_to (self, source, g_strchug (column), error))
            return FALSE;
        }
    }

  return TRUE;
}

char *
tactus_column_map_to_string (const TactusColumnMap *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->sources->len; i++)
    {
      const TactusLaneSource *source = &g_array_index (self->sources, TactusLaneSource, i);

      g_string_append_printf (text, "%s%s=%s", i > 0 ? "," : "", source->name,
                              name_column (self, source->column));
    }

  return g_string_free (text, FALSE);
}
