/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-sound-bank.h"

#include <glib/gi18n.h>

#include "audio/tactus-decoder.h"

#define CHANGED_INTERVAL_MS 50

/* A worker writes the other members once, before it sets the two atomic ones. */
typedef struct
{
  char *name;
  char *message;
  char *version;        /* of the file that was read */
  char *found;          /* the version of the one that the name led to, or NULL */
  TactusSample *sample; /* atomic */
  int state;            /* atomic */
} Sound;

struct _TactusSoundBank
{
  GObject parent_instance;

  TactusSoundFolder *folder;
  GHashTable *sounds;    /* by name; workers never touch the table */
  GHashTable *inherited; /* an earlier bank's samples, by version; workers only read it */
  GThreadPool *pool;     /* NULL while idle */
  GCancellable *cancellable;
  GSource *ticker;
  int n_loading; /* atomic */
};

G_DEFINE_FINAL_TYPE (TactusSoundBank, tactus_sound_bank, G_TYPE_OBJECT)

static guint changed_signal;

static void
sound_free (gpointer data)
{
  Sound *sound = data;

  g_clear_pointer (&sound->sample, tactus_sample_unref);
  g_free (sound->name);
  g_free (sound->message);
  g_free (sound->version);
  g_free (sound->found);
  g_free (sound);
}

char *
tactus_sound_file_dup_version (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, "standard::size,etag::value,id::file", 0, NULL, NULL);

  return info != NULL
             ? g_strdup_printf ("%s %s %" G_GOFFSET_FORMAT " %s", g_file_info_get_etag (info),
                                g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE),
                                g_file_info_get_size (info), path)
             : g_strdup (path);
}

/* @error says what is wrong with the file at @path, even when others were tried. */
static TactusDecoder *
open_playable (TactusSoundBank *self, Sound *sound, const char *path, GError **error)
{
  g_autoptr (GError) failure = NULL;
  TactusDecoder *decoder = tactus_decoder_open (path, &failure);
  g_auto (GStrv) paths =
      decoder == NULL ? tactus_sound_folder_find_all (self->folder, sound->name) : NULL;

  for (guint i = 0; decoder == NULL && paths[i] != NULL; i++)
    if (!g_str_equal (paths[i], path))
      {
        decoder = tactus_decoder_open (paths[i], NULL);
        g_free (sound->version);
        sound->version = tactus_sound_file_dup_version (paths[i]);
      }

  if (decoder == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));

  return decoder;
}

static TactusSoundState
load (TactusSoundBank *self, Sound *sound)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = tactus_sound_folder_find (self->folder, sound->name, NULL, &error);
  g_autoptr (TactusDecoder) decoder = NULL;
  const TactusSample *known;

  if (path == NULL)
    {
      sound->message = g_strdup (error->message);
      return TACTUS_SOUND_MISSING;
    }

  sound->version = tactus_sound_file_dup_version (path);
  sound->found = g_strdup (sound->version);
  known = g_hash_table_lookup (self->inherited, sound->version);
  if (known != NULL)
    {
      g_atomic_pointer_set (&sound->sample, tactus_sample_ref (known));
      return TACTUS_SOUND_READY;
    }

  decoder = open_playable (self, sound, path, &error);
  if (decoder != NULL)
    {
      g_atomic_pointer_set (&sound->sample,
                            tactus_sample_ref (tactus_decoder_get_sample (decoder)));
      if (tactus_decoder_run (decoder, self->cancellable, &error))
        return TACTUS_SOUND_READY;
    }

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return TACTUS_SOUND_UNKNOWN;

  sound->message = g_strdup_printf (_ ("Cannot read “%s”: %s"), sound->name, error->message);

  return TACTUS_SOUND_FAILED;
}

static void
load_worker (gpointer data, gpointer user_data)
{
  TactusSoundBank *self = user_data;
  Sound *sound = data;
  TactusSoundState state =
      g_cancellable_is_cancelled (self->cancellable) ? TACTUS_SOUND_UNKNOWN : load (self, sound);

  g_atomic_int_set (&sound->state, state);
  g_atomic_int_add (&self->n_loading, -1);
}

static void
stop_ticker (TactusSoundBank *self)
{
  if (self->ticker != NULL)
    g_source_destroy (self->ticker);

  g_clear_pointer (&self->ticker, g_source_unref);
}

static gboolean
tick_cb (gpointer user_data)
{
  TactusSoundBank *self = user_data;

  if (g_atomic_int_get (&self->n_loading) == 0)
    {
      stop_ticker (self);
      tactus_sound_bank_wait (self);
      g_hash_table_remove_all (self->inherited);
    }

  g_signal_emit (self, changed_signal, 0);

  return G_SOURCE_CONTINUE;
}

static void
start_loading (TactusSoundBank *self, const char *name)
{
  Sound *sound = g_new0 (Sound, 1);

  sound->name = g_strdup (name);
  sound->state = TACTUS_SOUND_LOADING;
  g_hash_table_insert (self->sounds, sound->name, sound);

  if (self->pool == NULL)
    self->pool = g_thread_pool_new (load_worker, self, (int) g_get_num_processors (), FALSE, NULL);

  if (self->ticker == NULL)
    {
      self->ticker = g_timeout_source_new (CHANGED_INTERVAL_MS);
      g_source_set_callback (self->ticker, tick_cb, self, NULL);
      g_source_attach (self->ticker, g_main_context_get_thread_default ());
    }

  g_atomic_int_inc (&self->n_loading);
  g_thread_pool_push (self->pool, sound, NULL);
}

static gboolean
is_abandoned (gpointer name, gpointer data, gpointer user_data)
{
  const Sound *sound = data;

  return sound->state == TACTUS_SOUND_UNKNOWN;
}

static void
tactus_sound_bank_finalize (GObject *object)
{
  TactusSoundBank *self = TACTUS_SOUND_BANK (object);

  tactus_sound_bank_cancel (self);
  stop_ticker (self);
  g_object_unref (self->cancellable);
  g_hash_table_unref (self->sounds);
  g_hash_table_unref (self->inherited);
  tactus_sound_folder_unref (self->folder);

  G_OBJECT_CLASS (tactus_sound_bank_parent_class)->finalize (object);
}

static void
tactus_sound_bank_class_init (TactusSoundBankClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_sound_bank_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
tactus_sound_bank_init (TactusSoundBank *self)
{
  self->sounds = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, sound_free);
  self->inherited =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) tactus_sample_unref);
  self->cancellable = g_cancellable_new ();
}

TactusSoundBank *
tactus_sound_bank_new (const char *folder, TactusFamily family)
{
  TactusSoundBank *self = g_object_new (TACTUS_TYPE_SOUND_BANK, NULL);

  self->folder = tactus_sound_folder_new (folder, family);

  return self;
}

static void
inherit_cb (gpointer name, gpointer data, gpointer inherited)
{
  const Sound *sound = data;

  if (g_atomic_int_get (&sound->state) == TACTUS_SOUND_READY)
    g_hash_table_insert (inherited, g_strdup (sound->version), tactus_sample_ref (sound->sample));
}

static void
pass_on_cb (gpointer version, gpointer sample, gpointer inherited)
{
  g_hash_table_insert (inherited, g_strdup (version), tactus_sample_ref (sample));
}

TactusSoundBank *
tactus_sound_bank_new_for_song (const char *folder,
                                const TactusSong *song,
                                TactusSoundBank *earlier)
{
  TactusSoundBank *self = g_object_new (TACTUS_TYPE_SOUND_BANK, NULL);

  self->folder = tactus_sound_folder_new_for_song (folder, song);
  if (earlier == NULL)
    return self;

  /* After two renames in a row, the bank between them may not have claimed its samples yet. */
  g_hash_table_foreach (earlier->inherited, pass_on_cb, self->inherited);
  g_hash_table_foreach (earlier->sounds, inherit_cb, self->inherited);

  return self;
}

static void
freeze_cb (gpointer name, gpointer data, gpointer sounds)
{
  Sound *sound = data;
  Sound *frozen = g_new0 (Sound, 1);

  frozen->name = g_strdup (name);
  frozen->state = g_atomic_int_get (&sound->state);
  if (frozen->state != TACTUS_SOUND_LOADING && sound->sample != NULL)
    frozen->sample = tactus_sample_ref (sound->sample);

  g_hash_table_insert (sounds, frozen->name, frozen);
}

TactusSoundBank *
tactus_sound_bank_freeze (TactusSoundBank *self)
{
  TactusSoundBank *frozen = g_object_new (TACTUS_TYPE_SOUND_BANK, NULL);

  frozen->folder = tactus_sound_folder_ref (self->folder);
  g_hash_table_foreach (self->sounds, freeze_cb, frozen->sounds);

  return frozen;
}

TactusSoundFolder *
tactus_sound_bank_get_folder (TactusSoundBank *self)
{
  return self->folder;
}

void
tactus_sound_bank_request (TactusSoundBank *self, const char *const *names)
{
  for (; *names != NULL; names++)
    if (!g_hash_table_contains (self->sounds, *names))
      start_loading (self, *names);
}

void
tactus_sound_bank_wait (TactusSoundBank *self)
{
  if (self->pool != NULL)
    g_thread_pool_free (g_steal_pointer (&self->pool), FALSE, TRUE);
}

/* Workers notice within one block, so the wait is short. */
void
tactus_sound_bank_cancel (TactusSoundBank *self)
{
  g_cancellable_cancel (self->cancellable);
  tactus_sound_bank_wait (self);
  g_cancellable_reset (self->cancellable);
  g_hash_table_foreach_remove (self->sounds, is_abandoned, NULL);
}

double
tactus_sound_bank_get_progress (TactusSoundBank *self)
{
  return 1
         - (double) g_atomic_int_get (&self->n_loading) / MAX (g_hash_table_size (self->sounds), 1);
}

TactusSoundState
tactus_sound_bank_get_state (TactusSoundBank *self, const char *name, const char **message)
{
  const Sound *sound = g_hash_table_lookup (self->sounds, name);
  TactusSoundState state = sound != NULL ? g_atomic_int_get (&sound->state) : TACTUS_SOUND_UNKNOWN;

  if (message != NULL)
    *message = sound != NULL && state != TACTUS_SOUND_LOADING ? sound->message : NULL;

  return state;
}

const TactusSample *
tactus_sound_bank_get_sample (TactusSoundBank *self, const char *name)
{
  Sound *sound = g_hash_table_lookup (self->sounds, name);

  return sound != NULL ? g_atomic_pointer_get (&sound->sample) : NULL;
}

static void
list_version_cb (gpointer name, gpointer data, gpointer versions)
{
  const Sound *sound = data;

  if (g_atomic_int_get (&sound->state) != TACTUS_SOUND_LOADING)
    g_hash_table_insert (versions, g_strdup (name), g_strdup (sound->found));
}

GHashTable *
tactus_sound_bank_list_versions (TactusSoundBank *self)
{
  GHashTable *versions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  g_hash_table_foreach (self->sounds, list_version_cb, versions);

  return versions;
}

gboolean
tactus_sound_bank_renew (TactusSoundBank *self, TactusSoundFolder *folder, const GPtrArray *names)
{
  if (g_atomic_int_get (&self->n_loading) > 0)
    return FALSE;

  tactus_sound_folder_unref (self->folder);
  self->folder = tactus_sound_folder_ref (folder);

  for (guint i = 0; i < names->len; i++)
    if (g_hash_table_remove (self->sounds, names->pdata[i]))
      start_loading (self, names->pdata[i]);

  g_signal_emit (self, changed_signal, 0);

  return TRUE;
}
