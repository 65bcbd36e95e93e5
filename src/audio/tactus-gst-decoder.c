/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-gst-decoder.h"

#include <glib/gi18n.h>
#include <gst/app/app.h>
#include <gst/audio/audio.h>

#include "model/tactus-error.h"

#define POLL_INTERVAL (50 * GST_MSECOND)

#define PIPELINE                                                                                   \
  "filesrc name=source ! decodebin caps=audio/x-raw expose-all-streams=false ! audioconvert ! "    \
  "appsink name=sink sync=false max-buffers=16 "                                                   \
  "caps=\"audio/x-raw,layout=interleaved,channels=[1,2],format=" GST_AUDIO_NE (F32) "\""

static gboolean
append (GArray *values, GstAudioInfo *format, GstSample *piece, GError **error)
{
  GstBuffer *buffer = gst_sample_get_buffer (piece);
  gsize n_values = gst_buffer_get_size (buffer) / sizeof (float);
  guint first = values->len;
  GstAudioInfo found;

  if (!gst_audio_info_from_caps (&found, gst_sample_get_caps (piece))
      || (first > 0 && !gst_audio_info_is_equal (format, &found)))
    return tactus_fail (error, TACTUS_ERROR_INVALID,
                        _ ("The audio changes its rate or channels midway"));

  *format = found;
  if (first + n_values
      > MIN ((guint64) TACTUS_MAX_AUDIO_SECONDS * found.rate * found.channels, G_MAXINT))
    return tactus_fail (error, TACTUS_ERROR_LIMIT,
                        _ ("The audio is longer than the limit of 2 hours"));

  g_array_set_size (values, first + n_values);
  gst_buffer_extract (buffer, 0, &g_array_index (values, float, first), n_values * sizeof (float));

  return TRUE;
}

static gboolean
check_bus (GstElement *pipeline, GError **error)
{
  g_autoptr (GstBus) bus = gst_element_get_bus (pipeline);
  g_autoptr (GstMessage) message = gst_bus_pop_filtered (bus, GST_MESSAGE_ERROR);
  g_autoptr (GError) cause = NULL;

  if (message == NULL)
    return TRUE;

  gst_message_parse_error (message, &cause, NULL);

  return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("The file cannot be read as audio: %s"),
                      cause->message);
}

static gboolean
drain (GstElement *pipeline,
       GArray *values,
       GstAudioInfo *format,
       GCancellable *cancellable,
       GError **error)
{
  g_autoptr (GstElement) sink = gst_bin_get_by_name (GST_BIN (pipeline), "sink");

  while (check_bus (pipeline, error) && !g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      g_autoptr (GstSample) piece =
          gst_app_sink_try_pull_sample (GST_APP_SINK (sink), POLL_INTERVAL);

      if (piece == NULL && gst_app_sink_is_eos (GST_APP_SINK (sink)))
        return check_bus (pipeline, error);
      if (piece != NULL && !append (values, format, piece, error))
        break;
    }

  return FALSE;
}

static TactusSample *
make_sample (GArray *values, const GstAudioInfo *format, GError **error)
{
  TactusSample *sample;

  if (values->len == 0 || format->channels == 0)
    {
      tactus_fail (error, TACTUS_ERROR_INVALID, _ ("The file holds no sound"));
      return NULL;
    }

  sample = tactus_sample_new (format->rate, format->channels, values->len / format->channels);
  if (sample == NULL)
    {
      tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("There is not enough memory for the audio"));
      return NULL;
    }

  memcpy (sample->data, values->data, sizeof (float) * sample->n_frames * sample->n_channels);
  tactus_sample_publish_all (sample);

  return sample;
}

TactusSample *
tactus_gst_decode_file (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (float));
  g_autoptr (GstElement) pipeline = NULL;
  g_autoptr (GstElement) source = NULL;
  GstAudioInfo format = { 0 };
  gboolean drained;

  if (!gst_init_check (NULL, NULL, error))
    return NULL;

  pipeline = gst_parse_launch_full (PIPELINE, NULL, GST_PARSE_FLAG_FATAL_ERRORS, error);
  if (pipeline == NULL)
    return NULL;

  gst_object_ref_sink (pipeline);
  source = gst_bin_get_by_name (GST_BIN (pipeline), "source");
  g_object_set (source, "location", path, NULL);

  gst_element_set_state (pipeline, GST_STATE_PLAYING);
  drained = drain (pipeline, values, &format, cancellable, error);
  gst_element_set_state (pipeline, GST_STATE_NULL);

  return drained ? make_sample (values, &format, error) : NULL;
}
