/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-export-private.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#include "audio/tactus-decoder.h"
#include "audio/tactus-picture-path.h"
#include "formats/tactus-file.h"
#include "formats/tactus-text.h"
#include "model/tactus-file-name.h"

#define HEAD_SIZE 64
#define MOST_PIXELS 64e6

/* A file is of a kind if it has both marks; the first is at its start. */
typedef struct
{
  const char *start;
  gsize offset;
  const char *mark;
  gsize mark_size;
  guint kind;
  const char *extensions; /* the usual one first, each with a space after it */
} Signature;

#define MARK(offset, text) offset, text, sizeof (text) - 1

static const Signature media_signatures[] = {
  { "\x89PNG\r\n", MARK (12, "IHDR"), TACTUS_MEDIA_PNG, ".png " },
  { "\xff\xd8\xff", MARK (0, ""), TACTUS_MEDIA_JPEG, ".jpg .jpeg " },
  { "BM", MARK (15, "\0\0\0"), TACTUS_MEDIA_BMP, ".bmp " },
  { "GIF8", MARK (5, "a"), TACTUS_MEDIA_OTHER_PICTURE, ".gif " },
  { "RIFF", MARK (8, "WEBP"), TACTUS_MEDIA_OTHER_PICTURE, ".webp " },
  { "", MARK (4, "ftyp"), TACTUS_MEDIA_MP4, ".mp4 .m4v .mov " },
  { "\x30\x26\xb2\x75\x8e\x66\xcf\x11", MARK (0, ""), TACTUS_MEDIA_WMV, ".wmv " },
  { "RIFF", MARK (8, "AVI "), TACTUS_MEDIA_OTHER_VIDEO, ".avi " },
  { "\x1a\x45\xdf\xa3", MARK (0, ""), TACTUS_MEDIA_OTHER_VIDEO, ".webm .mkv " },
  { "", MARK (0, "\0\0\1\xba"), TACTUS_MEDIA_OTHER_VIDEO, ".mpg .mpeg " },
  { "", MARK (0, "\0\0\1\xb3"), TACTUS_MEDIA_OTHER_VIDEO, ".mpg .mpeg .m1v " },
  { "FLV\1", MARK (0, ""), TACTUS_MEDIA_OTHER_VIDEO, ".flv " },
  { "OggS", MARK (28, "\x80theora"), TACTUS_MEDIA_OTHER_VIDEO, ".ogv " },
  { NULL },
};

/* For files that the decoder has opened. */
static const Signature audio_signatures[] = {
  { "RIFF", MARK (20, "\1\0"), TACTUS_AUDIO_WAV },
  { "OggS", MARK (28, "\1vorbis"), TACTUS_AUDIO_OGG },
  { "OggS", MARK (28, "OpusHead"), TACTUS_AUDIO_OPUS },
  { "fLaC", MARK (0, ""), TACTUS_AUDIO_FLAC },
  { "ID3", MARK (0, ""), TACTUS_AUDIO_MP3 },
  { "\xff", MARK (0, ""), TACTUS_AUDIO_MP3 },
  { NULL, .kind = TACTUS_AUDIO_OTHER },
};

/* The table's last row if none fits. */
static const Signature *
identify (const char *path, const Signature *row)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  char head[HEAD_SIZE] = { 0 };

  if (stream != NULL)
    g_input_stream_read_all (G_INPUT_STREAM (stream), head, sizeof head - 1, NULL, NULL, NULL);

  while (row->start != NULL
         && !(g_str_has_prefix (head, row->start)
              && memcmp (head + row->offset, row->mark, row->mark_size) == 0))
    row++;

  return row;
}

static void
free_source (gpointer data)
{
  TactusAudioSource *source = data;

  g_clear_pointer (&source->sample, tactus_sample_unref);
  g_mutex_clear (&source->lock);
  g_free (source->info.path);
  g_free (source->problem);
  g_free (source);
}

TactusMedia *
tactus_media_new (const char *folder, const TactusSong *song)
{
  TactusMedia *self = g_new0 (TactusMedia, 1);

  self->folder = folder != NULL ? tactus_sound_folder_new_for_song (folder, song) : NULL;
  self->audio = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_source);
  self->added = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->kinds = g_hash_table_new (NULL, NULL);

  return self;
}

void
tactus_media_free (TactusMedia *self)
{
  g_clear_pointer (&self->folder, tactus_sound_folder_unref);
  g_hash_table_unref (self->audio);
  g_hash_table_unref (self->added);
  g_hash_table_unref (self->paths);
  g_hash_table_unref (self->kinds);
  g_free (self);
}

static const char *
remember_path (TactusMedia *self, const char *path)
{
  if (!g_hash_table_contains (self->paths, path))
    g_hash_table_add (self->paths, g_strdup (path));

  return g_hash_table_lookup (self->paths, path);
}

static TactusAudioSource *
open_source (TactusMedia *self, const char *name)
{
  g_auto (GStrv) paths =
      self->folder != NULL ? tactus_sound_folder_find_all (self->folder, name) : NULL;
  TactusAudioSource *source = g_new0 (TactusAudioSource, 1);

  g_mutex_init (&source->lock);
  for (GStrv path = paths; path != NULL && *path != NULL && source->info.path == NULL; path++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (TactusDecoder) decoder = tactus_decoder_open (remember_path (self, *path), &error);
      const TactusSample *sample = decoder != NULL ? tactus_decoder_get_sample (decoder) : NULL;

      if (sample != NULL)
        source->info = (TactusAudioInfo){ g_strdup (*path),
                                          identify (*path, audio_signatures)->kind, sample->rate,
                                          sample->n_channels, tactus_sample_get_duration (sample) };
      else if (source->problem == NULL)
        source->problem = g_strdup (error->message);
    }

  return source;
}

TactusAudioSource *
tactus_export_find_source (TactusExport *self,
                           const char *name,
                           int chart,
                           const TactusPosition *position)
{
  TactusAudioSource *source;

  if (name == NULL || *name == '\0')
    return NULL;

  source = g_hash_table_lookup (self->media->audio, name);
  if (source != NULL)
    return source->info.path != NULL ? source : NULL;

  source = open_source (self->media, name);
  g_hash_table_insert (self->media->audio, g_strdup (name), source);
  if (source->info.path != NULL)
    return source;

  if (source->problem != NULL)
    tactus_export_lose (self, "missing-audio", chart, position, 1,
                        _ ("The audio file “%s” cannot be read, and is left out: %s"), name,
                        source->problem);
  else
    tactus_export_lose (self, "missing-audio", chart, position, 1,
                        _ ("The audio file “%s” is missing."), name);

  return NULL;
}

const TactusAudioInfo *
tactus_export_find_audio (TactusExport *self, const char *name, int chart)
{
  const TactusAudioSource *source = tactus_export_find_source (self, name, chart, NULL);

  return source != NULL ? &source->info : NULL;
}

const char *
tactus_export_add_copy (TactusExport *self,
                        const char *path,
                        const char *name,
                        const char *extension,
                        double duration)
{
  g_autofree char *key = g_strconcat ("copy ", path, NULL);
  g_autofree char *stem = tactus_name_dup_stem (name);
  const char *known = g_hash_table_lookup (self->media->added, key);
  TactusExportFile *file;

  if (known != NULL)
    return known;

  file = tactus_export_add_file (self, tactus_export_claim_name (self, stem, extension));
  file->copy_of = g_strdup (path);
  file->duration = duration;
  g_hash_table_insert (self->media->added, g_steal_pointer (&key), file->name);

  return file->name;
}

static const char *
find_path (TactusMedia *self, const char *name)
{
  g_autofree char *path =
      self->folder != NULL ? tactus_picture_path_find (self->folder, name) : NULL;

  return path != NULL ? remember_path (self, path) : NULL;
}

/* Once, however many charts name it. */
static void
report_missing (TactusExport *self, const char *name, int chart)
{
  if (g_hash_table_insert (self->media->added, g_strconcat ("missing ", name, NULL), NULL))
    tactus_export_lose (self, "missing-media", chart, NULL, 1, _ ("The file “%s” is missing."),
                        name);
}

static gboolean
decodes_as_picture (const char *path)
{
  g_autoptr (GdkPixbuf) picture = NULL;
  int width, height;

  if (gdk_pixbuf_get_file_info (path, &width, &height) != NULL
      && (double) width * height <= MOST_PIXELS)
    picture = gdk_pixbuf_new_from_file (path, NULL);

  return picture != NULL;
}

/* 0 for what is neither a picture nor a movie. @path is a remembered one. */
static guint
find_kind (TactusMedia *self, const char *path)
{
  gpointer known;
  guint kind;

  if (g_hash_table_lookup_extended (self->kinds, path, NULL, &known))
    return GPOINTER_TO_UINT (known);

  kind = identify (path, media_signatures)->kind;
  if ((kind & TACTUS_MEDIA_PICTURE) != 0 && !decodes_as_picture (path))
    kind = 0;
  g_hash_table_insert (self->kinds, (gpointer) path, GUINT_TO_POINTER (kind));

  return kind;
}

const char *
tactus_export_find_media (TactusExport *self, const char *name, TactusMediaKind kinds, int chart)
{
  const char *path;
  guint kind;

  if (name == NULL || *name == '\0')
    return NULL;

  path = find_path (self->media, name);
  kind = path != NULL ? find_kind (self->media, path) : 0;
  if (path == NULL)
    report_missing (self, name, chart);
  else if (kind == 0)
    tactus_export_lose (self, "missing-media", chart, NULL, 1,
                        _ ("“%s” cannot be read as a picture or movie, and is left out."), name);
  else if ((kind & kinds) == 0)
    tactus_export_lose (self, "media-format", chart, NULL, 1,
                        _ ("The target cannot show a file like “%s” there, so it is left out."),
                        name);

  return (kind & kinds) != 0 ? path : NULL;
}

/* The file's own, if that is one that its kind goes by. */
static char *
dup_extension (const char *path)
{
  const char *known = identify (path, media_signatures)->extensions;
  const char *dot = strrchr (path, '.');
  g_autofree char *own = g_ascii_strdown (dot != NULL ? dot : "?", -1);
  g_autofree char *word = g_strconcat (own, " ", NULL);

  return known == NULL || strstr (known, word) != NULL ? g_steal_pointer (&own)
                                                       : g_strndup (known, strcspn (known, " "));
}

const char *
tactus_export_add_media (TactusExport *self, const char *name, TactusMediaKind kinds, int chart)
{
  const char *path = tactus_export_find_media (self, name, kinds, chart);
  g_autofree char *extension = path != NULL ? dup_extension (path) : NULL;

  return path != NULL ? tactus_export_add_copy (self, path, name, extension, 0) : NULL;
}

/* The name proves nothing, since it may be that of a link to any file. */
static gboolean
holds_lyrics (const char *path)
{
  g_autoptr (GBytes) bytes = tactus_file_read (path, NULL);
  g_autofree char *text = bytes != NULL ? tactus_text_import (bytes, NULL, NULL, NULL) : NULL;

  return text != NULL
         && g_regex_match_simple ("\\AWEBVTT|^ *\\[\\d+:\\d\\d([.:]\\d+)?\\]", text,
                                  G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

const char *
tactus_export_add_lyrics (TactusExport *self, const char *name, int chart)
{
  g_autofree char *extension = NULL;
  const char *path;

  if (name == NULL || *name == '\0')
    return NULL;

  path = find_path (self->media, name);
  if (path == NULL)
    {
      report_missing (self, name, chart);
      return NULL;
    }

  extension = dup_extension (path);
  if ((g_str_equal (extension, ".vtt") || g_str_equal (extension, ".lrc")) && holds_lyrics (path))
    return tactus_export_add_copy (self, path, name, extension, 0);

  tactus_export_lose (self, "missing-media", chart, NULL, 1,
                      _ ("“%s” is no .vtt or .lrc file, and is left out."), name);
  return NULL;
}
