/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-header-support.h"

#include <math.h>
#include <string.h>

#include "audio/tactus-decoder.h"
#include "audio/tactus-vorbis-peek.h"
#include "formats/tja/tactus-tja-dan.h"
#include "model/tactus-error.h"
#include "model/tactus-feature.h"
#include "model/tactus-file-name.h"
#include "model/tactus-media-names.h"
#include "model/tactus-number.h"

#define USUAL_RATE 44100

/* Seconds by which a note may miss the audio without anyone hearing it. */
#define LEEWAY 0.1

typedef struct
{
  guint rate; /* 0 if the file is missing or cannot be read */
  double duration;
  gboolean is_damaged;
} Audio;

/* One song's stretch of a chart: all of it, unless it is a Dan course. */
typedef struct
{
  const char *name;
  const Audio *audio;
  TactusPlace place;
  gboolean is_named_here; /* not inherited from an earlier chart */
  double start;
  guint first_measure;
  guint end_measure;
} Part;

typedef void (*PartCheck) (TactusCheck *check, const Part *part);

static void
read_audio (const char *path, Audio *audio)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusDecoder) decoder = NULL;

  if (tactus_vorbis_peek (path, &audio->rate, &audio->duration))
    return;

  decoder = tactus_decoder_open (path, &error);
  audio->is_damaged = g_error_matches (error, TACTUS_ERROR, TACTUS_ERROR_INVALID);
  if (decoder != NULL)
    {
      audio->rate = tactus_decoder_get_sample (decoder)->rate;
      audio->duration = tactus_sample_get_duration (tactus_decoder_get_sample (decoder));
    }
}

static const Audio *
get_audio (TactusCheck *check, const char *name)
{
  Audio *audio = g_hash_table_lookup (check->audio, name);
  g_autofree char *path = NULL;

  if (audio != NULL)
    return audio;

  audio = g_new0 (Audio, 1);
  g_hash_table_insert (check->audio, g_strdup (name), audio);
  if (check->folder != NULL
      && (path = tactus_sound_folder_find (check->folder, name, NULL, NULL)) != NULL)
    read_audio (path, audio);

  return audio;
}

static void
check_parts (TactusCheck *check, PartCheck check_part)
{
  const char *wave = tactus_song_get_text (check->song, check->chart_index, "WAVE");
  const TactusDanSong *songs = (const TactusDanSong *) check->map->dan_songs->data;
  guint n_songs = check->map->dan_songs->len;

  if (n_songs == 0 && wave != NULL)
    check_part (check, &(Part){
                           .name = wave,
                           .audio = get_audio (check, wave),
                           .place = tactus_check_at_field (check, "WAVE"),
                           .is_named_here = tactus_check_get_own_text (check, "WAVE") != NULL,
                           .end_measure = check->map->n_measures,
                       });

  for (guint i = 0; i < n_songs; i++)
    {
      g_autofree char *name = tactus_tja_next_song_dup (songs[i].event, TACTUS_DAN_WAVE);
      guint measure = songs[i].position.measure;

      check_part (check, &(Part){
                             .name = name,
                             .audio = get_audio (check, name),
                             .place = tactus_check_at_event (check, measure, songs[i].event),
                             .is_named_here = TRUE,
                             .start = songs[i].time,
                             .first_measure = measure,
                             .end_measure = i + 1 < n_songs ? songs[i + 1].position.measure
                                                            : check->map->n_measures,
                         });
    }
}

/* A simulator may well have a decoder for a format that we lack. */
static void
check_part_damage (TactusCheck *check, const Part *part)
{
  if (!part->is_named_here || !part->audio->is_damaged)
    return;

  if (tactus_has_audio_extension (part->name))
    tactus_check_report (check, part->place,
                         _ ("“%s” is damaged or is not audio, so simulators play no music."),
                         part->name);
  else
    tactus_check_report (
        check, part->place,
        _ ("“%s” is not Ogg, Opus, FLAC, MP3 or WAV, so simulators may play no music."), part->name)
        ->severity = TACTUS_SEVERITY_WARNING;
}

static void
check_damage (TactusCheck *check)
{
  check_parts (check, check_part_damage);
}

/* Opus is always at 48 kHz. */
static void
check_part_rate (TactusCheck *check, const Part *part)
{
  if (part->is_named_here && part->audio->rate != 0 && part->audio->rate != USUAL_RATE
      && !tactus_name_has_extension (part->name, ".opus"))
    tactus_check_report (check, part->place,
                         _ ("“%s” is sampled at %u Hz, and OutFox asks for 44100 Hz."), part->name,
                         part->audio->rate);
}

static void
check_rate (TactusCheck *check)
{
  check_parts (check, check_part_rate);
}

static void
check_part_format (TactusCheck *check, const Part *part)
{
  g_autofree char *games = NULL;

  if (!part->is_named_here || part->audio->rate == 0
      || tactus_name_has_extension (part->name, ".ogg")
      || tactus_name_has_extension (part->name, ".wav"))
    return;

  games = tactus_targets_describe (check->targets & ~TACTUS_TARGET_OUTFOX);
  tactus_check_report (check, part->place, _ ("“%s” is not Ogg, the safest format for %s."),
                       part->name, games);
}

static void
check_format (TactusCheck *check)
{
  check_parts (check, check_part_format);
}

/* Reports the first note of @part between the two times, if there is one. */
static void
report_first_note (TactusCheck *check,
                   const Part *part,
                   double from,
                   double to,
                   const char *message)
{
  guint first, end;

  tactus_time_map_find_range (check->map, from, to, &first, &end);

  for (guint i = MAX (first, part->first_measure); i < MIN (end, part->end_measure); i++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (check->chart, i);

      for (const TactusNote *note = measure->notes; note < measure->notes + measure->n_notes;
           note++)
        {
          double time = tactus_time_map_get_time (check->map, (TactusPosition){ i, note->at });

          if (time > from && time < to
              && tactus_note_has (note, TACTUS_TRAIT_HIT | TACTUS_TRAIT_LONG))
            {
              tactus_check_report (check, tactus_check_at_note (check, i, note), "%s", message);
              return;
            }
        }
    }
}

static void
check_part_start (TactusCheck *check, const Part *part)
{
  report_first_note (check, part, -G_MAXDOUBLE, part->start - LEEWAY,
                     _ ("The notes begin before the audio does, so they are played in silence."));
}

static void
check_notes_before (TactusCheck *check)
{
  check_parts (check, check_part_start);
}

static void
check_part_end (TactusCheck *check, const Part *part)
{
  if (part->audio->rate != 0)
    report_first_note (
        check, part, part->start + part->audio->duration + LEEWAY, G_MAXDOUBLE,
        _ ("The audio is over before this note, so simulators may end the song without it."));
}

static void
check_notes_after (TactusCheck *check)
{
  check_parts (check, check_part_end);
}

static void
offer_first_gogo (const TactusCheck *check, TactusFinding *finding, double duration)
{
  for (guint i = 0; i < check->map->n_measures; i++)
    if (tactus_time_map_get_state (check->map, TACTUS_POSITION (i, 0, 1))->gogo)
      {
        double time = tactus_time_map_get_time (check->map, TACTUS_POSITION (i, 0, 1));
        g_autofree char *text = tactus_number_to_string (round (time * 1000) / 1000);

        if (time > 0 && time < duration)
          tactus_finding_offer_value (finding, text, FALSE);
        return;
      }
}

static void
check_demo_start (TactusCheck *check)
{
  const char *wave = tactus_song_get_text (check->song, check->chart_index, "WAVE");
  const Audio *audio = wave != NULL ? get_audio (check, wave) : &(Audio){ 0 };
  TactusPlace place = tactus_check_at_field (check, "DEMOSTART");
  TactusFinding *finding;
  double start;

  if (!tactus_number_parse (tactus_check_get_own_text (check, "DEMOSTART"), &start))
    return;

  if (start < 0)
    finding = tactus_check_report (
        check, place,
        _ ("DEMOSTART is before the audio begins, so simulators may play no preview."));
  else if (audio->rate != 0 && start >= audio->duration)
    finding = tactus_check_report (
        check, place,
        _ ("DEMOSTART is past the audio’s end, at %.0f seconds, so simulators play no preview or "
           "start it from the beginning."),
        audio->duration);
  else
    return;

  offer_first_gogo (check, finding, audio->duration);
  tactus_finding_offer_value (finding, "0", FALSE);
}

static gboolean
names_a_file (const TactusCheck *check, const TactusField *field)
{
  static const char *const headers[] = {
    "PREIMAGE", "BGIMAGE", "BGMOVIE", "LYRICS", "LYRICFILE", NULL,
  };

  return check->folder != NULL && g_strv_contains (headers, field->name)
         && *tactus_field_get_text (field) != '\0'
         && tactus_feature_get_lacking (tactus_feature_find (TACTUS_FEATURE_HEADER, field->name),
                                        check->targets)
                != check->targets;
}

static gboolean
is_present (const TactusCheck *check, const char *name)
{
  g_autofree char *path = tactus_sound_folder_find (check->folder, name, NULL, NULL);

  return path != NULL;
}

/* A Dan course lists a lyric file for each song. */
static void
check_field_presence (TactusCheck *check, TactusPlace place, const TactusField *field)
{
  const char *text = tactus_field_get_text (field);
  g_auto (GStrv) names = NULL;

  if (!names_a_file (check, field) || is_present (check, text))
    return;

  names = g_strsplit (text, ",", g_str_has_prefix (field->name, "LYRIC") ? -1 : 1);
  for (GStrv name = names; *name != NULL; name++)
    if (*g_strstrip (*name) != '\0' && !is_present (check, *name))
      {
        TactusFinding *finding = tactus_check_report (
            check, place, _ ("“%s” was not found, so simulators do not show it."), *name);

        if (names[1] == NULL)
          tactus_finding_offer_removal (finding);
      }
}

static void
check_missing_files (TactusCheck *check)
{
  tactus_check_each_field (check, check_field_presence);
}

static void
check_field_spelling (TactusCheck *check, TactusPlace place, const TactusField *field)
{
  if (names_a_file (check, field))
    tactus_check_file_spelling (check, place, tactus_field_get_text (field));
}

static void
check_file_spelling (TactusCheck *check)
{
  tactus_check_each_field (check, check_field_spelling);
}

const TactusRule tactus_media_rules[] = {
  { "unreadable-audio", AS_ERROR, N_ ("The audio file cannot be read"), check_damage },
  { "sample-rate", AS_INFO, N_ ("The audio is not at 44.1 kHz"), check_rate, TACTUS_TARGET_OUTFOX },
  { "audio-format", AS_INFO, N_ ("The audio is neither Ogg nor WAV"), check_format,
    TACTUS_TARGETS_ALL & ~TACTUS_TARGET_OUTFOX },
  { "demostart-outside-audio", AS_WARNING, N_ ("DEMOSTART is before or past the audio"),
    check_demo_start },
  { "notes-before-audio", AS_INFO, N_ ("Notes come before the audio begins"), check_notes_before },
  { "notes-after-audio", AS_WARNING, N_ ("Notes come after the audio’s end"), check_notes_after },
  { "missing-file", AS_WARNING, N_ ("A picture, movie or lyric file is not found"),
    check_missing_files },
  { "file-spelling", AS_WARNING,
    N_ ("A picture, movie or lyric file’s name has another letter case or dash"),
    check_file_spelling },
  { NULL },
};
