/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/ez/tactus-ez-private.h"
#include "formats/tactus-file.h"
#include "formats/tactus-text.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"

#define MOST_LEVEL 20
#define USUAL_MEASURE_SCALE 1.6
#define SPACES " \t\r\n\v\f\x1a"

static const struct
{
  const char *name;
  const char *keys[TACTUS_N_DELTAS];
  TactusDeltas built_in; /* what the game takes for a missing key */
} sections[TACTUS_N_DELTA_KINDS] = {
  { "JudgmentDelta", { "Kool", "Cool", "Good", "Miss" }, { { 6, 24, 36, 72 } } },
  { "GaugeUpDownRate", { "Cool", "Good", "Miss", "Fail" }, { { 0.2, 0.1, -1.8, -4.8 } } },
};

GBytes *
tactus_ez_read_companion (const char *folder, const char *name, GError **error)
{
  g_autoptr (GDir) dir = folder != NULL ? g_dir_open (folder, 0, NULL) : NULL;
  g_autofree char *path = NULL;
  const char *other;

  while (dir != NULL && (other = g_dir_read_name (dir)) != NULL)
    if (g_ascii_strcasecmp (other, name) == 0 && (path == NULL || g_str_equal (other, name)))
      {
        g_free (path);
        path = g_build_filename (folder, other, NULL);
      }

  return path != NULL ? tactus_file_read (path, error) : g_bytes_new (NULL, 0);
}

/* The game is Korean. */
static char *
decode (GBytes *bytes, const char *encoding, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = NULL;

  if (encoding == NULL && size > 0 && !g_utf8_validate_len (data, size, NULL))
    encoding = "CP949";

  text = tactus_text_import (bytes, encoding, NULL, error);

  for (const char *c = text; c != NULL && *c != '\0'; c++)
    if (g_ascii_iscntrl (*c) && strchr (SPACES, *c) == NULL)
      {
        tactus_fail (error, TACTUS_ERROR_INVALID,
                     _ ("the file is encrypted, or is not text: Tactus reads only plain ones"));
        return NULL;
      }

  return g_steal_pointer (&text);
}

GPtrArray *
tactus_ezi_new (void)
{
  return g_ptr_array_new_with_free_func (g_free);
}

void
tactus_ezi_set (GPtrArray *names, guint slot, const char *name)
{
  if (slot >= names->len)
    g_ptr_array_set_size (names, (int) slot + 1);

  g_free (names->pdata[slot]);
  names->pdata[slot] = g_strdup (name);
}

/* A number, or in old files a pitch such as "C#0". */
static gboolean
parse_slot (const char *word, guint64 *slot)
{
  static const char scale[] = "C D EF G A B";
  const char *pitch = strchr (scale, g_ascii_toupper (*word));
  guint is_sharp = word[1] == '#';

  if (pitch == NULL)
    return g_ascii_string_to_unsigned (word, 10, 0, TACTUS_EZ_LAST_SLOT, slot, NULL);
  if (!g_ascii_string_to_unsigned (word + 1 + is_sharp, 10, 0, TACTUS_EZ_LAST_SLOT / 12 - 1, slot,
                                   NULL))
    return FALSE;

  *slot = *slot * 12 + (pitch - scale) + is_sharp;
  return TRUE;
}

static char *
take_word (char **text)
{
  char *word = *text + strspn (*text, SPACES);

  *text = word + strcspn (word, SPACES);
  if (**text != '\0')
    *(*text)++ = '\0';

  return word;
}

GPtrArray *
tactus_ezi_parse (GBytes *bytes, const char *encoding, guint *n_skipped, GError **error)
{
  g_autofree char *text = decode (bytes, encoding, error);
  GPtrArray *names = text != NULL ? tactus_ezi_new () : NULL;
  char *rest = text;
  const char *word;

  for (*n_skipped = 0; text != NULL && *(word = take_word (&rest)) != '\0';)
    {
      guint64 slot = 0;
      const char *mode = parse_slot (word, &slot) ? take_word (&rest) : "";
      const char *name = g_ascii_isdigit (*mode) ? take_word (&rest) : "";

      if (*name != '\0')
        tactus_ezi_set (names, (guint) slot, name);
      else
        ++*n_skipped;
      if (g_str_equal (mode, "2"))
        take_word (&rest);
    }

  return names;
}

static gboolean
lists_the_same (GBytes *bytes, const GPtrArray *names)
{
  guint n_skipped;
  g_autoptr (GPtrArray) old = tactus_ezi_parse (bytes, NULL, &n_skipped, NULL);
  gboolean is_same = old != NULL && old->len == names->len;

  for (guint slot = 0; is_same && slot < names->len; slot++)
    is_same = g_strcmp0 (old->pdata[slot], names->pdata[slot]) == 0;

  return is_same;
}

GBytes *
tactus_ezi_write (const TactusEzJob *job, const GPtrArray *names)
{
  g_autoptr (GBytes) kept = tactus_ez_dup_kept (job, TACTUS_EZ_EZI_MEMBER);
  GString *text;

  if (kept != NULL && lists_the_same (kept, names))
    return g_steal_pointer (&kept);

  text = g_string_new (NULL);
  for (guint slot = 0; slot < names->len; slot++)
    if (names->pdata[slot] != NULL)
      {
        g_autofree char *name = g_convert_with_fallback (names->pdata[slot], -1, "CP949", "UTF-8",
                                                         "_", NULL, NULL, NULL);

        g_string_append_printf (text, "%u 1 %s\n", slot,
                                name != NULL ? g_strdelimit (name, SPACES, '_') : "_");
      }

  return g_string_free_to_bytes (text);
}

static char *
trim (char *text)
{
  gsize length = strlen (g_strstrip (text));

  if (length < 2 || text[0] != '"' || text[length - 1] != '"'
      || strchr (text + 1, '"') != text + length - 1)
    return text;

  text[length - 1] = '\0';
  return text + 1;
}

GHashTable *
tactus_ez_ini_parse (GBytes *bytes, GError **error)
{
  g_autofree char *text = decode (bytes, NULL, error);
  g_autofree char *section = g_strdup ("");
  GHashTable *values =
      text != NULL ? g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) : NULL;

  for (const char *at = text; at != NULL && *at != '\0'; at = tactus_text_next_line (at))
    {
      g_autofree char *line = g_strstrip (g_strndup (at, strcspn (at, ";\r\n")));
      char *sign = strchr (line, *line == '[' ? ']' : '=');
      g_autofree char *name = NULL;

      if (sign == NULL)
        continue;

      *sign = '\0';
      if (*line == '[')
        {
          g_free (section);
          section = g_strdup (trim (line + 1));
          continue;
        }

      name = g_strjoin (".", section, trim (line), NULL);
      g_hash_table_insert (values, g_ascii_strdown (name, -1), g_strdup (trim (sign + 1)));
    }

  return values;
}

static double
get_number (GHashTable *values, const char *section, const char *key, double fallback)
{
  g_autofree char *name = g_strjoin (".", section, key, NULL);
  g_autofree char *folded = g_ascii_strdown (name, -1);
  const char *text = g_hash_table_lookup (values, folded);
  double number;

  return text != NULL && tactus_number_parse (text, &number) ? number : fallback;
}

gboolean
tactus_ez_settings_parse (TactusEzSettings *self, GBytes *bytes, GError **error)
{
  g_autoptr (GHashTable) values = tactus_ez_ini_parse (bytes, error);

  if (values == NULL)
    return FALSE;

  self->level = get_number (values, "General", "Level", NAN);
  self->measure_scale = get_number (values, "General", "MeasureScale", USUAL_MEASURE_SCALE);
  for (guint kind = 0; kind < TACTUS_N_DELTA_KINDS; kind++)
    for (guint i = 0; i < TACTUS_N_DELTAS; i++)
      self->deltas[kind].values[i] = get_number (
          values, sections[kind].name, sections[kind].keys[i], sections[kind].built_in.values[i]);

  return TRUE;
}

int
tactus_ez_fit_level (double level)
{
  return level >= 1 ? (int) MIN (round (level), MOST_LEVEL) : 1;
}

static void
append_number (GString *text, const char *key, double number)
{
  g_autofree char *value = tactus_number_to_string (number);

  g_string_append_printf (text, "%s = %s\n", key, value);
}

static GBytes *
write_settings (const TactusEzSettings *self)
{
  GString *text = g_string_new ("[General]\n");

  append_number (text, "Level", tactus_ez_fit_level (self->level));
  append_number (text, "MeasureScale", self->measure_scale);
  for (guint kind = 0; kind < TACTUS_N_DELTA_KINDS; kind++)
    {
      const double *values = self->deltas[kind].values;

      g_string_append_printf (text, "\n[%s]\n", sections[kind].name);
      for (guint i = 0; i < TACTUS_N_DELTAS; i++)
        append_number (text, sections[kind].keys[i],
                       kind == TACTUS_DELTAS_JUDGEMENT ? round (values[i]) : values[i]);
    }

  return g_string_free_to_bytes (text);
}

GBytes *
tactus_ez_ini_write (const TactusEzJob *job)
{
  g_autoptr (GVariant) head =
      job->restores ? tactus_ez_dup_head (tactus_song_get_chart (job->song, job->chart)) : NULL;
  g_autoptr (GBytes) kept = tactus_ez_dup_kept (job, TACTUS_EZ_INI_MEMBER);
  g_autoptr (GBytes) fresh = NULL;
  g_autoptr (GBytes) old = NULL;
  double scale = tactus_members_get_number (head, "measure_scale");
  TactusEzSettings settings = { .level =
                                    tactus_song_get_number (job->song, job->chart, "level", NAN),
                                .measure_scale = isnan (scale) ? USUAL_MEASURE_SCALE : scale };

  if (settings.level != tactus_ez_fit_level (settings.level))
    tactus_ez_lose (job, "level", NULL,
                    _ ("The level becomes the nearest of EZ2’s, which go from 1 to 20."));
  for (guint kind = 0; kind < TACTUS_N_DELTA_KINDS; kind++)
    settings.deltas[kind] = tactus_song_get_deltas (job->song, job->chart, kind);

  fresh = write_settings (&settings);
  if (kept != NULL && tactus_ez_settings_parse (&settings, kept, NULL))
    old = write_settings (&settings);

  return g_bytes_ref (old != NULL && g_bytes_equal (old, fresh) ? kept : fresh);
}
