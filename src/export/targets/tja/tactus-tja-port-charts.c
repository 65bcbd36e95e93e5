/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/tja/tactus-tja-port.h"

#include <glib/gi18n.h>

#include "formats/tja/tactus-tja-balloons.h"
#include "formats/tja/tactus-tja-headers.h"
#include "formats/tja/tactus-tja-line.h"
#include "lint/tactus-ignored.h"
#include "model/tactus-course-title.h"
#include "model/tactus-error.h"

/* Chooses the charts that the target can play, and writes their headers afresh. */

typedef struct
{
  guint chart;
  TactusCourse course;
  guint player;
  const char *medley; /* the one audio file that a Dan course's songs have become, or NULL */
} Pick;

typedef struct
{
  TactusTjaPort *port;
  const TactusSong *song; /* the author's */
  GPtrArray *names;       /* of its headers, as they first appear */
  GHashTable *in_force;   /* the values written so far */
  GPtrArray *fields;      /* of the chart that is being written */
} Writer;

static gboolean
has_pick (const GArray *picks, TactusCourse course, int player)
{
  for (guint i = 0; i < picks->len; i++)
    if (g_array_index (picks, Pick, i).course == course
        && (player < 0 || g_array_index (picks, Pick, i).player == (guint) player))
      return TRUE;

  return FALSE;
}

/* These return whether the chart stays. */
static gboolean
fit_side (TactusTjaPort *self, const GArray *picks, Pick *pick)
{
  gboolean stays = !has_pick (picks, pick->course, 0);

  if (pick->player == 0
      || !tactus_tja_port_lacks (self, TACTUS_FEATURE_COMMAND, TACTUS_FEATURE_PLAYER_SIDE))
    return TRUE;

  tactus_export_lose (self->export, stays ? "side" : "chart-left-out", (int) pick->chart, NULL, 1,
                      stays
                          ? _ ("%s has no charts for two players, so this one is for single play.")
                          : _ ("%s has no charts for two players, so this one is left out."),
                      self->target->title);
  pick->player = stays ? 0 : pick->player;

  return stays;
}

/* A file has one song, so a Dan course that becomes a medley cannot share it. */
static gboolean
fit_course (TactusTjaPort *self, const GArray *picks, Pick *pick)
{
  static const TactusCourse others[] = { TACTUS_COURSE_ONI, TACTUS_COURSE_EDIT, TACTUS_COURSE_HARD,
                                         TACTUS_COURSE_NORMAL, TACTUS_COURSE_EASY };
  const char *name = tactus_course_names[pick->course];
  const char *title = tactus_course_get_title (pick->course);
  gboolean may_move = pick->course != TACTUS_COURSE_DAN || picks->len == 1;

  if (!tactus_tja_port_lacks (self, TACTUS_FEATURE_COURSE, name))
    return TRUE;

  for (guint i = 0; may_move && i < G_N_ELEMENTS (others); i++)
    if (!has_pick (picks, others[i], -1))
      {
        pick->course = others[i];
        tactus_export_lose (self->export, "course", (int) pick->chart, NULL, 1,
                            _ ("%s has no %s course, so this chart becomes %s."),
                            self->target->title, title, tactus_course_get_title (others[i]));
        return TRUE;
      }

  tactus_export_lose (
      self->export, "chart-left-out", (int) pick->chart, NULL, 1,
      _ ("%s has no %s course, so this chart is left out. Export it alone to keep it."),
      self->target->title, title);
  return FALSE;
}

/* TJAPlayer3 splits the file at each COURSE and keeps one part a course, so they stay together. */
static GArray *
group_by_course (const GArray *picks)
{
  GArray *grouped = g_array_new (FALSE, FALSE, sizeof (Pick));

  for (guint i = 0; i < picks->len; i++)
    {
      TactusCourse course = g_array_index (picks, Pick, i).course;
      gboolean is_new = !has_pick (grouped, course, -1);

      for (guint j = i; is_new && j < picks->len; j++)
        if (g_array_index (picks, Pick, j).course == course)
          g_array_append_val (grouped, g_array_index (picks, Pick, j));
    }

  return grouped;
}

static GArray *
pick_charts (TactusTjaPort *self)
{
  const TactusSong *song = self->export->song;
  g_autoptr (GArray) picks = g_array_new (FALSE, FALSE, sizeof (Pick));

  for (guint i = 0; i < self->export->charts->len; i++)
    {
      guint chart = tactus_export_get_chart (self->export, i);
      Pick pick = { .chart = chart,
                    .course = tactus_song_get_course (song, chart),
                    .player = tactus_song_get_player (song, chart) };

      g_array_append_val (picks, pick);
    }

  for (guint i = 0; i < picks->len;)
    if (fit_side (self, picks, &g_array_index (picks, Pick, i))
        && fit_course (self, picks, &g_array_index (picks, Pick, i)))
      i++;
    else
      g_array_remove_index (picks, i);

  return group_by_course (picks);
}

static GPtrArray *
list_header_names (const TactusSong *song)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *names = g_ptr_array_new ();

  for (guint chart = 0; chart < song->charts->len; chart++)
    {
      const GPtrArray *fields = tactus_song_get_chart (song, chart)->fields;

      for (guint i = 0; i < fields->len; i++)
        {
          char *name = ((TactusField *) g_ptr_array_index (fields, i))->name;

          if (name != NULL && *name != '#' && g_hash_table_add (seen, name))
            g_ptr_array_add (names, name);
        }
    }

  return names;
}

static void
add_line (GPtrArray *fields, const char *name, const char *separator, const char *value)
{
  g_autofree char *line = g_strconcat (name, separator, value, "\n", NULL);

  g_ptr_array_add (fields, tactus_tja_field_parse (line, -1));
}

/* A NULL @value clears what an earlier chart has set. */
static void
write_header (Writer *writer, const char *name, const char *value, gboolean repeats)
{
  const char *old = g_hash_table_lookup (writer->in_force, name);

  if (g_strcmp0 (old, value) == 0 && (value == NULL || !repeats))
    return;

  add_line (writer->fields, name, ":", value != NULL ? value : "");
  g_hash_table_insert (writer->in_force, (gpointer) name, g_strdup (value));
}

/* The headers that hold for @chart, by name. Looking each up in the song takes a walk through all.
 */
static GHashTable *
index_headers (const TactusSong *song, guint chart)
{
  GHashTable *headers = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i <= chart; i++)
    {
      const GPtrArray *fields = tactus_song_get_chart (song, i)->fields;

      for (guint j = 0; j < fields->len; j++)
        {
          TactusField *field = g_ptr_array_index (fields, j);

          if (field->name != NULL)
            g_hash_table_insert (headers, field->name, field);
        }
    }

  return headers;
}

static char *
dup_value (Writer *writer, const Pick *pick, const char *name, const char *value)
{
  TactusTjaPort *port = writer->port;

  if (value == NULL || *value == '\0')
    return NULL;
  if (!tactus_tja_port_lacks (port, TACTUS_FEATURE_HEADER, name))
    return tactus_tja_port_pack_header (port, name, value, pick->chart);

  /* It becomes a #SCROLL. */
  if (!g_str_equal (name, "HEADSCROLL"))
    tactus_export_lose (port->export, "header", TACTUS_WHOLE_SONG, NULL,
                        g_hash_table_insert (writer->in_force, (gpointer) name, NULL),
                        _ ("%s has no %s header, so it is left out."), port->target->title, name);

  return NULL;
}

static void
write_headers (Writer *writer, const Pick *pick, TactusScope scope)
{
  g_autoptr (GHashTable) headers = index_headers (writer->song, pick->chart);

  for (guint i = 0; i < writer->names->len; i++)
    {
      const char *name = g_ptr_array_index (writer->names, i);
      const TactusTjaHeader *header = tactus_tja_header_find (name);
      g_autofree char *value = NULL;

      if ((header != NULL ? header->scope : TACTUS_SCOPE_SONG) != scope
          || g_str_equal (name, "COURSE") || g_str_equal (name, "STYLE")
          || (header != NULL && g_str_has_prefix (name, "BALLOON"))
          || (pick->medley != NULL && g_str_equal (name, "WAVE")))
        continue;

      value = dup_value (writer, pick, name,
                         tactus_field_get_text (g_hash_table_lookup (headers, name)));
      write_header (writer, name, value, scope == TACTUS_SCOPE_CHART);
    }
}

/* Comments often hold the credits and the licence. */
static void
copy_comments (GPtrArray *to, const GPtrArray *from)
{
  for (guint i = 0; i < from->len; i++)
    {
      const TactusField *field = g_ptr_array_index (from, i);
      g_auto (GStrv) lines = g_strsplit_set (field->text, "\r\n", -1);

      for (GStrv line = lines; *line != NULL; line++)
        {
          TactusTjaLine parts;
          const char *comment =
              strstr (tactus_tja_line_split (*line, &parts) ? parts.value_end : *line, "//");

          if (comment != NULL)
            add_line (to, comment, "", "");
        }
    }
}

/* Those above #START, such as #HBSCROLL. */
static void
copy_commands (Writer *writer, const Pick *pick)
{
  const GPtrArray *fields = tactus_song_get_chart (writer->song, pick->chart)->fields;

  for (guint i = 0; i < fields->len; i++)
    {
      const TactusField *field = g_ptr_array_index (fields, i);
      const char *value = tactus_field_get_text (field);

      if (field->name == NULL || *field->name != '#' || g_str_equal (field->name, "#START")
          || g_str_equal (field->name, "#END"))
        continue;

      if (tactus_tja_port_lacks (writer->port, TACTUS_FEATURE_COMMAND, field->name))
        tactus_export_lose (writer->port->export, "command", (int) pick->chart, NULL, 1,
                            _ ("%s has no %s, so it is left out."), writer->port->target->title,
                            field->name);
      else
        add_line (writer->fields, field->name, *value != '\0' ? " " : "", value);
    }
}

static void
write_style (Writer *writer, const Pick *pick)
{
  const char *style = tactus_song_get_text (writer->song, pick->chart, "STYLE");

  if (pick->player != 0)
    style = "Double";
  else if (style == NULL && g_hash_table_contains (writer->in_force, "STYLE"))
    style = "Single";

  if (!tactus_tja_port_lacks (writer->port, TACTUS_FEATURE_HEADER, "STYLE"))
    write_header (writer, "STYLE", style, FALSE);
}

/* The counts are on the notes, so one list in file order can be written whatever the author's
 * form was. Mending adds the paths' lists where the target needs them. */
static void
write_balloons (TactusTjaPort *self, guint chart)
{
  guint origin = tactus_tja_port_get_origin (self, chart)->chart_index;
  g_autoptr (GArray) lists = tactus_tja_list_balloons (self->export->song, origin);

  for (guint l = 0; l < lists->len; l++)
    {
      const TactusTjaBalloonList *list = &g_array_index (lists, TactusTjaBalloonList, l);

      for (guint i = list->counts->len; i < list->balloons->len; i++)
        tactus_tja_port_lose (self, "balloon-count", chart,
                              &g_array_index (list->balloons, TactusTjaBalloon, i).position,
                              _ ("A balloon without a count takes 5 hits."));
    }

  if (lists->len > 1)
    tactus_tja_port_lose (self, "balloon-list", chart, NULL,
                          _ ("The paths’ balloon counts are written as one BALLOON list."));
  tactus_tja_rewrite_balloon_list (self->song, chart, "BALLOON");
}

static void
write_chart (Writer *writer, const Pick *pick)
{
  static const char *const sides[] = { "", " P1", " P2" };
  TactusTjaPort *port = writer->port;
  TactusChart *chart = tactus_chart_copy (tactus_song_get_chart (writer->song, pick->chart));

  writer->fields = tactus_chart_edit_fields (chart);
  g_ptr_array_set_size (writer->fields, 0);
  if (port->song->charts->len > 0)
    add_line (writer->fields, "", "", "");
  else if (pick->chart > 0)
    copy_comments (writer->fields, tactus_song_get_chart (writer->song, 0)->fields);
  if (pick->chart > 0 || port->song->charts->len == 0)
    copy_comments (writer->fields, tactus_song_get_chart (writer->song, pick->chart)->fields);

  write_headers (writer, pick, TACTUS_SCOPE_SONG);
  if (pick->medley != NULL)
    write_header (writer, "WAVE", pick->medley, FALSE);
  write_header (writer, "COURSE", tactus_course_names[pick->course], FALSE);
  write_style (writer, pick);
  write_headers (writer, pick, TACTUS_SCOPE_CHART);
  copy_commands (writer, pick);
  add_line (writer->fields, "#START", "", sides[pick->player]);

  g_ptr_array_add (port->song->charts, chart);
  g_ptr_array_add (port->origins, tactus_time_map_new (writer->song, pick->chart));
  write_balloons (port, port->song->charts->len - 1);
}

/* The target misreads the file whether or not its author wants to hear of it. */
static void
heed_every_rule (TactusTjaPort *self)
{
  g_auto (GStrv) ignored = tactus_ignored_list (self->song);

  for (GStrv rule = ignored; *rule != NULL; rule++)
    tactus_tja_port_advance (self, tactus_ignored_set (self->song, *rule, FALSE));
}

gboolean
tactus_tja_port_choose_charts (TactusTjaPort *self, GError **error)
{
  g_autoptr (GArray) picks = pick_charts (self);
  g_autoptr (GPtrArray) names = list_header_names (self->export->song);
  g_autoptr (GHashTable) in_force = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  Writer writer = {
    .port = self, .song = self->export->song, .names = names, .in_force = in_force
  };

  if (picks->len == 0)
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("%s plays none of these charts together; choose one of them"),
                        self->target->title);

  self->song->form.newline = "\n";
  for (guint i = 0; i < picks->len; i++)
    {
      Pick *pick = &g_array_index (picks, Pick, i);

      if (!tactus_tja_port_pack_medley (self, pick->chart, &pick->medley, error))
        return FALSE;
      write_chart (&writer, pick);
    }

  copy_comments (self->song->trailer, writer.song->trailer);
  heed_every_rule (self);

  return TRUE;
}
