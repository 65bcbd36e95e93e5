/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "formats/ez/tactus-ez-private.h"
#include "formats/tactus-remark.h"
#include "model/tactus-number.h"
#include "model/tactus-song-file.h"

typedef struct
{
  const char *key;
  const char *member;
  gboolean is_number;
} Line;

static const Line chart_lines[] = { { "song.title", "title" },
                                    { "song.artist", "artist" },
                                    { "song.genre", "genre" } };

static const Line song_lines[] = {
  { "song.key", "key" },
  { "song.key", "source.key" },
  { "ez2bms.songid", "id" },
  { "song.category", "category", TRUE },
  { "assets.preview", "preview.file" },
  { "bga.file", "bga.file" },
  { "bga.startms", "bga.startMs", TRUE },
};

void
tactus_ez_set_field (TactusChart *chart, const char *name, GVariant *value)
{
  int index = tactus_fields_find (chart->fields, name);

  tactus_field_unref (chart->fields->pdata[index]);
  chart->fields->pdata[index] = tactus_field_new (name, value, NULL);
}

/* Floating, or NULL. */
static GVariant *
read_line (GHashTable *values, const Line *line)
{
  const char *text = g_hash_table_lookup (values, line->key);
  double number;

  if (text == NULL || *text == '\0')
    return NULL;
  if (!line->is_number)
    return g_variant_new_string (text);

  return tactus_number_parse (text, &number) ? g_variant_new_double (number) : NULL;
}

void
tactus_ez_read_package (TactusSong *song, const char *folder)
{
  TactusChart *chart = g_ptr_array_index (song->charts, 0);
  g_autoptr (GBytes) bytes = tactus_ez_read_companion (folder, "song.ini", NULL);
  g_autoptr (GHashTable) values = bytes != NULL ? tactus_ez_ini_parse (bytes, NULL) : NULL;
  GVariant *value;

  if (values == NULL || !tactus_port_is_key (g_hash_table_lookup (values, "song.key")))
    return;

  for (guint i = 0; i < G_N_ELEMENTS (chart_lines); i++)
    if ((value = read_line (values, &chart_lines[i])) != NULL)
      tactus_ez_set_field (chart, chart_lines[i].member, value);

  for (guint i = 0; i < G_N_ELEMENTS (song_lines); i++)
    if ((value = read_line (values, &song_lines[i])) != NULL)
      tactus_song_file_set (song, song_lines[i].member, value);

  /* The file has its fades already. */
  if (g_hash_table_contains (values, "assets.preview"))
    tactus_song_file_set (song, "preview.fadeMs", g_variant_new_double (0));
  if (g_hash_table_contains (values, "assets.disc")
      || g_hash_table_contains (values, "assets.eyecatch"))
    tactus_chart_remark (chart, TACTUS_REMARK_LEFT_OUT,
                         _ ("The package’s pictures (.abm) were left out."));
}
