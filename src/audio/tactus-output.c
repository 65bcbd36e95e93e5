/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-output.h"

#include <glib/gi18n.h>
#include <gst/app/app.h>
#include <gst/audio/audio.h>
#include <math.h>

#define BLOCK_FRAMES 256

/* The shortest that plays without dropouts while every core is busy. */
#define BUFFER_MICROSECONDS 40000
#define PERIOD_MICROSECONDS 10000

/* Devices report their position in steps. Smaller errors than this are eased away. */
#define JUMP_SECONDS 0.05
#define EASING_SECONDS 0.2

#define PIPELINE                                                                                   \
  "appsrc name=source format=time caps=audio/x-raw,layout=interleaved,channels=2,"                 \
  "format=" GST_AUDIO_NE (F32) ",rate=" G_STRINGIFY (                                              \
      TACTUS_OUTPUT_RATE) " ! audioconvert ! audioresample ! autoaudiosink"

struct TactusOutput
{
  TactusOutputCallbacks callbacks;
  gpointer user_data;
  GMainContext *context;
  GThreadPool *worker;

  /* The worker's. Others may query the pipeline while its stream is the wanted one. */
  GstElement *pipeline;
  guint64 n_frames_sent;

  GMutex lock;
  guint wanted; /* each start and stop takes the next number */
  gboolean wants_sound;
  guint running;
  gboolean broken;
  char *trouble;
  GSource *report;

  /* The owner's */
  double position;
  gint64 position_read_at;
  gint64 moved_at;
};

static gboolean
report_cb (gpointer user_data)
{
  TactusOutput *self = user_data;
  g_autofree char *message = NULL;

  g_mutex_lock (&self->lock);
  message = g_strdup (self->trouble);
  g_clear_pointer (&self->report, g_source_unref);
  g_mutex_unlock (&self->lock);

  self->callbacks.failed (message, self->user_data);

  return G_SOURCE_REMOVE;
}

/* One failure sets off others, of which the first says most. */
static void
fail (TactusOutput *self, const char *message)
{
  g_mutex_lock (&self->lock);

  if (!self->broken && self->report == NULL && g_strcmp0 (message, self->trouble) != 0)
    {
      g_free (self->trouble);
      self->trouble = g_strdup (message);
      self->report = g_idle_source_new ();
      g_source_set_callback (self->report, report_cb, self, NULL);
      g_source_attach (self->report, self->context);
    }

  self->broken = TRUE;
  g_mutex_unlock (&self->lock);
}

static void
fail_with_error (TactusOutput *self, const GError *error)
{
  g_autofree char *message =
      g_strdup_printf (_ ("Sound output failed, so playback is silent: %s"), error->message);

  fail (self, message);
}

static GstBusSyncReply
message_cb (GstBus *bus, GstMessage *message, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  if (GST_MESSAGE_TYPE (message) == GST_MESSAGE_ERROR)
    {
      gst_message_parse_error (message, &error, NULL);
      fail_with_error (user_data, error);
    }
  /* With no device to open, autoaudiosink only warns, and plays into nothing. */
  else if (GST_MESSAGE_TYPE (message) == GST_MESSAGE_WARNING
           && !GST_IS_AUDIO_BASE_SINK (GST_MESSAGE_SRC (message)))
    fail (user_data, _ ("No sound device was found, so playback is silent"));

  gst_message_unref (message);

  return GST_BUS_DROP;
}

static void
need_data_cb (GstAppSrc *source, guint length, gpointer user_data)
{
  TactusOutput *self = user_data;
  float *frames = g_new (float, 2 * (gsize) BLOCK_FRAMES);
  GstBuffer *buffer = gst_buffer_new_wrapped (frames, sizeof *frames * 2 * BLOCK_FRAMES);

  self->callbacks.render (frames, BLOCK_FRAMES, self->user_data);

  GST_BUFFER_PTS (buffer) = GST_FRAMES_TO_CLOCK_TIME (self->n_frames_sent, TACTUS_OUTPUT_RATE);
  self->n_frames_sent += BLOCK_FRAMES;
  GST_BUFFER_DURATION (buffer) =
      GST_FRAMES_TO_CLOCK_TIME (self->n_frames_sent, TACTUS_OUTPUT_RATE) - GST_BUFFER_PTS (buffer);
  gst_app_src_push_buffer (source, buffer);
}

static void
element_added_cb (GstBin *pipeline, GstBin *bin, GstElement *element, gpointer user_data)
{
  if (GST_IS_AUDIO_BASE_SINK (element))
    g_object_set (element, "buffer-time", (gint64) BUFFER_MICROSECONDS, "latency-time",
                  (gint64) PERIOD_MICROSECONDS, NULL);
}

/* autoaudiosink would load the plugin of its first choice only when play is pressed. */
static void
preload_sink (void)
{
  GList *sinks = gst_element_factory_list_get_elements (
      GST_ELEMENT_FACTORY_TYPE_SINK | GST_ELEMENT_FACTORY_TYPE_MEDIA_AUDIO, GST_RANK_MARGINAL);
  g_autoptr (GstElement) sink = NULL;

  sinks = g_list_sort (sinks, gst_plugin_feature_rank_compare_func);
  sink = sinks != NULL ? gst_element_factory_create (sinks->data, NULL) : NULL;
  if (sink != NULL)
    gst_object_ref_sink (sink);

  gst_plugin_feature_list_free (sinks);
}

static gboolean
build_pipeline (TactusOutput *self, GError **error)
{
  GstAppSrcCallbacks callbacks = { .need_data = need_data_cb };
  g_autoptr (GstElement) source = NULL;
  g_autoptr (GstBus) bus = NULL;

  if (!gst_init_check (NULL, NULL, error))
    return FALSE;

  preload_sink ();
  self->pipeline = gst_parse_launch_full (PIPELINE, NULL, GST_PARSE_FLAG_FATAL_ERRORS, error);
  if (self->pipeline == NULL)
    return FALSE;

  gst_object_ref_sink (self->pipeline);
  g_signal_connect (self->pipeline, "deep-element-added", G_CALLBACK (element_added_cb), NULL);

  source = gst_bin_get_by_name (GST_BIN (self->pipeline), "source");
  gst_app_src_set_callbacks (GST_APP_SRC (source), &callbacks, self, NULL);

  bus = gst_element_get_bus (self->pipeline);
  gst_bus_set_sync_handler (bus, message_cb, self, NULL);

  return TRUE;
}

/* Brings the pipeline to what was last asked for, so a burst of requests costs only one start. */
static void
update_worker (gpointer data, gpointer user_data)
{
  TactusOutput *self = data;
  g_autoptr (GError) error = NULL;
  gboolean built = self->pipeline != NULL || build_pipeline (self, &error);
  gboolean wants_sound;
  guint wanted;

  g_mutex_lock (&self->lock);
  wanted = self->wanted;
  wants_sound = self->wants_sound;
  g_mutex_unlock (&self->lock);

  if (wanted == self->running)
    return;

  if (built)
    gst_element_set_state (self->pipeline, GST_STATE_NULL);

  g_mutex_lock (&self->lock);
  if (!self->broken)
    g_clear_pointer (&self->trouble, g_free);
  self->broken = self->broken && !wants_sound;
  g_mutex_unlock (&self->lock);

  if (wants_sound && built)
    {
      self->n_frames_sent = 0;
      self->callbacks.begin (self->user_data);
      gst_element_set_state (self->pipeline, GST_STATE_PLAYING);
    }
  else if (wants_sound)
    fail_with_error (self, error);

  g_mutex_lock (&self->lock);
  self->running = wanted;
  g_mutex_unlock (&self->lock);
}

static void
request (TactusOutput *self, gboolean wants_sound)
{
  g_mutex_lock (&self->lock);
  self->wanted++;
  self->wants_sound = wants_sound;
  g_mutex_unlock (&self->lock);

  self->position = 0;
  self->position_read_at = g_get_monotonic_time ();
  tactus_output_prepare (self);
}

TactusOutput *
tactus_output_new (const TactusOutputCallbacks *callbacks, gpointer user_data)
{
  TactusOutput *self = g_new0 (TactusOutput, 1);

  self->callbacks = *callbacks;
  self->user_data = user_data;
  self->context = g_main_context_ref_thread_default ();
  self->worker = g_thread_pool_new (update_worker, NULL, 1, FALSE, NULL);
  g_mutex_init (&self->lock);

  return self;
}

void
tactus_output_free (TactusOutput *self)
{
  g_thread_pool_free (self->worker, TRUE, TRUE);

  if (self->pipeline != NULL)
    gst_element_set_state (self->pipeline, GST_STATE_NULL);

  if (self->report != NULL)
    g_source_destroy (self->report);

  g_clear_pointer (&self->report, g_source_unref);
  g_clear_pointer (&self->pipeline, gst_object_unref);
  g_main_context_unref (self->context);
  g_mutex_clear (&self->lock);
  g_free (self->trouble);
  g_free (self);
}

void
tactus_output_prepare (TactusOutput *self)
{
  g_thread_pool_push (self->worker, self, NULL);
}

void
tactus_output_start (TactusOutput *self)
{
  request (self, TRUE);
}

void
tactus_output_stop (TactusOutput *self)
{
  request (self, FALSE);
}

double
tactus_output_get_position (TactusOutput *self)
{
  gint64 now = g_get_monotonic_time ();
  double elapsed = (double) (now - self->position_read_at) / G_USEC_PER_SEC;
  double before = self->position;
  double expected = before + elapsed;
  gboolean started;
  gboolean broken;
  gint64 heard;

  g_mutex_lock (&self->lock);
  started = self->wants_sound && self->running == self->wanted;
  broken = self->broken;
  g_mutex_unlock (&self->lock);

  self->position_read_at = now;

  if (started && broken)
    self->position = expected;
  else if (started && gst_element_query_position (self->pipeline, GST_FORMAT_TIME, &heard))
    {
      double measured = (double) heard / GST_SECOND;
      gboolean jumps = self->position == 0 || fabs (measured - expected) > JUMP_SECONDS;
      double weight = jumps ? 1 : MIN (elapsed / EASING_SECONDS, 1);

      self->position = MAX (self->position, expected + weight * (measured - expected));
    }

  if (self->position > before)
    self->moved_at = now;

  return self->position;
}

gboolean
tactus_output_is_waiting (TactusOutput *self)
{
  return tactus_output_get_position (self) == 0
         || (double) (self->position_read_at - self->moved_at) / G_USEC_PER_SEC > JUMP_SECONDS;
}
