/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/tactus-latency-dialog.h"
#include "ui/play/tactus-play-input.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "audio/tactus-metronome.h"
#include "audio/tactus-player.h"
#include "ui/dialogs/tactus-dialogs.h"
#include "ui/tactus-settings.h"

/* The lags that it can measure, -200 to 600 ms, are the range of the setting. */
#define PERIOD_SECONDS 0.8
#define LEAST_TAPS 8

typedef struct
{
  AdwMessageDialog *dialog;
  GtkButton *pad;
  TactusPlayer *player; /* one of its own, which knows of no latency */
  GArray *taps;
  int milliseconds;
} Calibration;

static void
calibration_free (gpointer data)
{
  Calibration *self = data;

  g_object_unref (self->player);
  g_array_unref (self->taps);
  g_free (self);
}

static void
tap (Calibration *self, GtkEventController *controller)
{
  double time = tactus_player_get_time_before (
      self->player,
      tactus_play_input_get_age (gtk_event_controller_get_current_event (controller)));
  g_autofree char *label = NULL;

  if (tactus_player_is_waiting (self->player))
    return;

  g_array_append_val (self->taps, time);
  self->milliseconds =
      (int) lround (1000 * tactus_metronome_measure_lag (self->taps, PERIOD_SECONDS));

  label = self->taps->len < LEAST_TAPS
              ? g_strdup_printf (_ ("Tap %u of %d"), self->taps->len, LEAST_TAPS)
              : g_strdup_printf (_ ("%d ms"), self->milliseconds);
  gtk_button_set_label (self->pad, label);
  adw_message_dialog_set_response_enabled (self->dialog, "use", self->taps->len >= LEAST_TAPS);
}

/* A button reports a click on release, which is too late for a tap. */
static gboolean
key_pressed_cb (Calibration *self,
                guint key,
                guint code,
                GdkModifierType modifiers,
                GtkEventController *controller)
{
  if (key == GDK_KEY_space)
    tap (self, controller);

  return key == GDK_KEY_space;
}

static void
pad_pressed_cb (Calibration *self,
                int n_presses,
                double x,
                double y,
                GtkEventController *controller)
{
  tap (self, controller);
}

static void
response_cb (Calibration *self, const char *response)
{
  tactus_player_stop (self->player);

  if (g_str_equal (response, "use"))
    g_settings_set_int (tactus_settings_get (), "output-latency", self->milliseconds);
}

static void
listen_for_taps (Calibration *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *clicks = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self->dialog), keys);

  gtk_event_controller_set_propagation_phase (clicks, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (clicks, "pressed", G_CALLBACK (pad_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self->pad), clicks);
}

void
tactus_latency_dialog_show (GtkWindow *parent)
{
  g_autoptr (TactusSchedule) clicks = tactus_metronome_new_steady (PERIOD_SECONDS);
  Calibration *self = g_new0 (Calibration, 1);

  self->taps = g_array_new (FALSE, FALSE, sizeof (double));
  self->player = tactus_player_new ();
  self->pad = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Tap"), "height-request", 72, NULL);
  self->dialog = ADW_MESSAGE_DIALOG (
      tactus_dialog_new_message (parent, _ ("Measure Output Latency"),
                                 _ ("Press Space or the button on each click that you hear. The "
                                    "result moves only the playhead, never the chart’s timing.")));
  g_object_set_data_full (G_OBJECT (self->dialog), "calibration", self, calibration_free);

  adw_message_dialog_set_extra_child (self->dialog, GTK_WIDGET (self->pad));
  adw_message_dialog_add_responses (self->dialog, "close", _ ("_Cancel"), "use", _ ("_Use"), NULL);
  adw_message_dialog_set_response_appearance (self->dialog, "use", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_response_enabled (self->dialog, "use", FALSE);
  g_signal_connect_swapped (self->dialog, "response", G_CALLBACK (response_cb), self);
  g_signal_connect_swapped (self->player, "failed", G_CALLBACK (adw_message_dialog_set_body),
                            self->dialog);
  listen_for_taps (self);

  tactus_player_set_metronome (self->player, clicks);
  tactus_player_play (self->player, -PERIOD_SECONDS);
  gtk_window_present (GTK_WINDOW (self->dialog));
}
