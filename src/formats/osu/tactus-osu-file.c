/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/osu/tactus-osu-private.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/tactus-file.h"
#include "formats/tactus-memory.h"
#include "formats/tactus-text.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"

#define SIGNATURE "osu file format v"
#define MAX_MS (24 * 60 * 60 * 1000.0)
#define MAX_FIELDS 12
#define FIRST_UNSHIFTED_VERSION 5
#define OLD_SHIFT_MS 24

/* What an object or a timing point takes on its way into a chart. */
#define IMPORTED_ITEM_BYTES 400

typedef struct
{
  TactusOsuFile *file;
  double shift;
} Reader;

/* Those that the line lacks are empty. */
typedef struct
{
  char *at[MAX_FIELDS];
} Fields;

static Fields
split (char *line, char separator)
{
  Fields fields;

  for (guint i = 0; i < MAX_FIELDS; i++)
    {
      char *end;

      fields.at[i] = line;
      if (*line == '\0')
        continue;

      end = strchr (line, separator);
      line = end != NULL ? end + 1 : line + strlen (line);
      if (end != NULL)
        *end = '\0';
      g_strstrip (fields.at[i]);
    }

  return fields;
}

static double
to_number (const char *text, double fallback)
{
  double value;

  return *text != '\0' && tactus_number_scan (&text, &value) ? value : fallback;
}

static guint
to_count (const char *text, guint fallback, guint most)
{
  return (guint) fmin (fmax (to_number (text, fallback), 0), most);
}

static gboolean
read_time (const Reader *reader, const char *text, double *time)
{
  double milliseconds = to_number (text, INFINITY);

  *time = (milliseconds + reader->shift) / 1000;
  return fabs (milliseconds) <= MAX_MS;
}

/* NULL if it is empty. */
static const char *
to_file_name (char *text)
{
  char *name = g_strstrip (g_strdelimit (g_strdelimit (text, "\"", ' '), "\\", '/'));

  return *name != '\0' ? name : NULL;
}

static gboolean
read_value (Reader *reader, char *line)
{
  char *colon = strchr (line, ':');

  if (colon == NULL)
    return FALSE;

  *colon = '\0';
  g_hash_table_insert (reader->file->values, g_strstrip (line), g_strstrip (colon + 1));
  return TRUE;
}

static gboolean
is_event (const char *type, const char *number, const char *name)
{
  return g_str_equal (type, number) || g_ascii_strcasecmp (type, name) == 0;
}

static gboolean
read_event (Reader *reader, char *line)
{
  TactusOsuFile *file = reader->file;
  Fields fields = split (line, ',');
  TactusOsuObject sample = { .volume = to_count (fields.at[4], 100, 100) };

  if (is_event (fields.at[0], "0", "Background"))
    file->background = to_file_name (fields.at[2]);
  else if (is_event (fields.at[0], "1", "Video"))
    {
      if (!read_time (reader, fields.at[1], &file->video_time))
        return FALSE;
      file->video = to_file_name (fields.at[2]);
    }
  else if (is_event (fields.at[0], "5", "Sample"))
    {
      sample.sound = to_file_name (fields.at[3]);
      if (sample.sound == NULL || !read_time (reader, fields.at[1], &sample.time))
        return FALSE;
      sample.end = sample.time;
      g_array_append_val (file->objects, sample);
    }
  else if (is_event (fields.at[0], "4", "Sprite") || is_event (fields.at[0], "6", "Animation"))
    file->n_sprites++;

  return TRUE;
}

static gboolean
read_point (Reader *reader, char *line)
{
  Fields fields = split (line, ',');
  double length = to_number (fields.at[1], NAN);
  TactusOsuPoint point = { .speed = length < 0 ? -100 / length : 1,
                           .meter = to_count (fields.at[2], 4, 1000000),
                           .effects = to_count (fields.at[7], 0, 255) };

  if (isnan (length) || !read_time (reader, fields.at[0], &point.time))
    return FALSE;

  if (length >= 0 && to_count (fields.at[6], 1, 1) == 1)
    point.bpm = 60000 / CLAMP (length, TACTUS_OSU_LEAST_BEAT_MS, TACTUS_OSU_MOST_BEAT_MS);
  if (point.meter == 0)
    point.meter = 4;

  /* Maps hold the length of a beat, cut off after some digits. */
  if (fabs (point.bpm - rint (point.bpm * 1000) / 1000) < 1e-8)
    point.bpm = rint (point.bpm * 1000) / 1000;

  reader->file->has_sample_sets |= to_count (fields.at[4], 0, 1) > 0;
  g_array_append_val (reader->file->points, point);
  return TRUE;
}

static gboolean
read_object (Reader *reader, char *line)
{
  Fields fields = split (line, ',');
  TactusOsuObject object = { .x = to_number (fields.at[0], NAN),
                             .type = to_count (fields.at[3], 0, 255),
                             .hit_sound = to_count (fields.at[4], 0, 255) };
  char *sample = fields.at[5];
  gboolean is_good = !isnan (object.x) && read_time (reader, fields.at[2], &object.time);

  object.end = object.time;
  if (object.type & TACTUS_OSU_CIRCLE)
    object.type = TACTUS_OSU_CIRCLE;
  else if (object.type & TACTUS_OSU_SLIDER)
    {
      object.type = TACTUS_OSU_SLIDER;
      object.distance = MAX (to_count (fields.at[6], 1, 9000), 1) * to_number (fields.at[7], 0);
      sample = fields.at[10];
    }
  else if (object.type & (TACTUS_OSU_SPINNER | TACTUS_OSU_HOLD))
    {
      object.type = object.type & TACTUS_OSU_SPINNER ? TACTUS_OSU_SPINNER : TACTUS_OSU_HOLD;
      is_good &= read_time (reader, sample, &object.end);
      sample = object.type == TACTUS_OSU_HOLD && strchr (sample, ':') != NULL
                   ? strchr (sample, ':') + 1
                   : fields.at[6];
    }
  else
    return FALSE;

  fields = split (sample, ':');
  object.end = MAX (object.end, object.time);
  object.volume = to_count (fields.at[3], 0, 100);
  object.sound = to_file_name (fields.at[4]);
  if (is_good)
    g_array_append_val (reader->file->objects, object);

  return is_good;
}

typedef struct
{
  const char *name;
  gboolean (*read) (Reader *reader, char *line);
} Section;

static const Section sections[] = {
  { "[Metadata]", read_value }, { "[General]", read_value },      { "[Difficulty]", read_value },
  { "[Events]", read_event },   { "[TimingPoints]", read_point }, { "[HitObjects]", read_object },
};

static const Section *
find_section (const char *line)
{
  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    if (g_ascii_strcasecmp (line, sections[i].name) == 0)
      return &sections[i];

  return NULL;
}

static gboolean
read_lines (Reader *reader, GError **error)
{
  TactusOsuFile *file = reader->file;
  const Section *section = NULL;
  TactusMemoryGauge memory = { 0 };
  char *next = file->text;

  for (guint number = 1; *next != '\0' && file->objects->len <= TACTUS_MAX_NOTES; number++)
    {
      char *line = next;
      char *comment;

      next = (char *) tactus_text_next_line (line);
      *(char *) tactus_text_line_end (line) = '\0';
      if (g_str_equal (g_strstrip (line), TACTUS_OSU_EXACT_MARK))
        file->tolerance = (TactusTolerance){ .note = 0.0005 + 1e-8, .tempo = 1e-7 };

      /* A title may hold two slashes. */
      comment = strstr (line, "//");
      if (comment != NULL && (section != sections || comment == line))
        *comment = '\0';

      if (*g_strchomp (line) == '[')
        section = find_section (line);
      else if (*line != '\0' && section != NULL && !section->read (reader, line)
               && file->n_bad_lines++ == 0)
        file->first_bad_line = number;

      memory.owed = (guint64) (file->objects->len + file->points->len) * IMPORTED_ITEM_BYTES;
      if (!tactus_memory_take (&memory, IMPORTED_ITEM_BYTES, error))
        return FALSE;
    }

  return tactus_check_note_limit (file->objects->len, error);
}

static int
compare_points (gconstpointer a, gconstpointer b)
{
  int order = tactus_number_compare (a, b);

  return order != 0
             ? order
             : (((const TactusOsuPoint *) b)->bpm > 0) - (((const TactusOsuPoint *) a)->bpm > 0);
}

static void
list_tempi (TactusOsuFile *self)
{
  g_array_sort (self->points, compare_points);
  for (guint i = 0; i < self->points->len; i++)
    if (g_array_index (self->points, TactusOsuPoint, i).bpm > 0)
      g_array_append_val (self->tempi, g_array_index (self->points, TactusOsuPoint, i));

  self->lacks_tempo = self->tempi->len == 0;
  if (self->lacks_tempo)
    g_array_append_vals (self->tempi, &(TactusOsuPoint){ .bpm = 60, .speed = 1, .meter = 4 }, 1);
}

/* A slider lasts as the tempo and speed at its start say. */
static void
time_objects (TactusOsuFile *self)
{
  const TactusOsuPoint *points = (TactusOsuPoint *) self->points->data;
  double multiplier = tactus_osu_file_get_number (self, "SliderMultiplier", TACTUS_OSU_MULTIPLIER);
  TactusOsuPoint tempo = g_array_index (self->tempi, TactusOsuPoint, 0);
  gboolean is_exact = self->tolerance.note < 0.001;
  double speed = 1;

  g_array_sort (self->objects, tactus_number_compare);
  for (guint i = 0, point = 0; i < self->objects->len; i++)
    {
      TactusOsuObject *object = &g_array_index (self->objects, TactusOsuObject, i);

      for (; point < self->points->len && points[point].time <= object->time; point++)
        {
          speed = CLAMP (points[point].speed, TACTUS_OSU_LEAST_TAIKO_SPEED, TACTUS_OSU_MOST_SPEED);
          if (points[point].bpm > 0)
            tempo = points[point];
        }

      object->end +=
          CLAMP (object->distance / (100 * CLAMP (multiplier, 0.4, 3.6) * speed) * 60 / tempo.bpm,
                 0, MAX_MS / 1000);

      /* A note on a tempo point is rounded up, so that it does not come before it. */
      if (is_exact && object->time > tempo.time && object->time < tempo.time + 0.001 - 1e-9)
        {
          object->end = object->end > object->time ? object->end : tempo.time;
          object->time = tempo.time;
        }
    }
}

TactusOsuFile *
tactus_osu_file_read (GBytes *bytes, const char *name, const char *encoding, GError **error)
{
  g_autoptr (TactusOsuFile) self = g_new0 (TactusOsuFile, 1);
  Reader reader = { self };
  const char *start;

  self->name = name;
  self->values = g_hash_table_new (g_str_hash, g_str_equal);
  self->points = g_array_new (FALSE, FALSE, sizeof (TactusOsuPoint));
  self->tempi = g_array_new (FALSE, FALSE, sizeof (TactusOsuPoint));
  self->objects = g_array_new (FALSE, FALSE, sizeof (TactusOsuObject));
  self->tolerance = (TactusTolerance){ .note = 0.001, .tempo = 0.0001 };
  self->text = tactus_text_import (bytes, encoding, &self->encoding, error);
  if (self->text == NULL)
    return NULL;

  start = self->text + strspn (self->text, " \t\r\n");
  if (g_ascii_strncasecmp (start, SIGNATURE, strlen (SIGNATURE)) != 0)
    {
      tactus_fail (error, TACTUS_ERROR_INVALID,
                   _ ("line 1: not an osu! map, which begins with “osu file format”"));
      return NULL;
    }

  if (to_number (start + strlen (SIGNATURE), FIRST_UNSHIFTED_VERSION) < FIRST_UNSHIFTED_VERSION)
    reader.shift = OLD_SHIFT_MS;

  if (!read_lines (&reader, error))
    return NULL;

  list_tempi (self);
  time_objects (self);

  return g_steal_pointer (&self);
}

void
tactus_osu_file_free (TactusOsuFile *self)
{
  g_free (self->text);
  g_hash_table_unref (self->values);
  g_array_unref (self->points);
  g_array_unref (self->tempi);
  g_array_unref (self->objects);
  g_free (self);
}

const char *
tactus_osu_file_get_text (const TactusOsuFile *self, const char *key)
{
  const char *value = g_hash_table_lookup (self->values, key);

  return value != NULL && *value != '\0' ? value : NULL;
}

const char *
tactus_osu_file_get_title (const TactusOsuFile *self, const char *key)
{
  g_autofree char *own_script = g_strconcat (key, "Unicode", NULL);
  const char *value = tactus_osu_file_get_text (self, own_script);

  return value != NULL ? value : tactus_osu_file_get_text (self, key);
}

double
tactus_osu_file_get_number (const TactusOsuFile *self, const char *key, double fallback)
{
  const char *value = tactus_osu_file_get_text (self, key);

  return value != NULL ? to_number (value, fallback) : fallback;
}

const char *
tactus_osu_file_get_audio (const TactusOsuFile *self)
{
  const char *name = tactus_osu_file_get_text (self, "AudioFilename");

  return g_strcmp0 (name, "virtual") != 0 ? name : NULL;
}

double
tactus_osu_file_get_density (const TactusOsuFile *self)
{
  double first = INFINITY, last = -INFINITY;
  guint n_notes = 0;

  for (guint i = 0; i < self->objects->len; i++)
    {
      const TactusOsuObject *object = &g_array_index (self->objects, TactusOsuObject, i);

      if (object->type == 0)
        continue;

      first = MIN (first, object->time);
      last = MAX (last, object->end);
      n_notes++;
    }

  return n_notes / fmax (last - first, 1);
}
