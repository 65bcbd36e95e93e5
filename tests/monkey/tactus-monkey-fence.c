/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "monkey/tactus-monkey.h"

#include <gst/gst.h>

#include "monkey/tactus-monkey-wrap.h"

#define GROUP_KEY "monkey-group"
#define PREFIX_KEY "monkey-prefix"

TACTUS_MONKEY_STAND_IN (g_subprocess_launcher_spawnv, refuse_to_spawn);
TACTUS_MONKEY_STAND_IN (gtk_show_uri, ignore_uri);
TACTUS_MONKEY_STAND_IN (gtk_native_dialog_show, refuse_to_show);
TACTUS_MONKEY_STAND_IN (gtk_widget_insert_action_group, note_group);
TACTUS_MONKEY_ORIGINAL (gtk_widget_insert_action_group, insert_group);

GSubprocess *
refuse_to_spawn (GSubprocessLauncher *launcher, const char *const *argv, GError **error)
{
  g_set_error_literal (error, G_SPAWN_ERROR, G_SPAWN_ERROR_PERM, "The monkey starts no programs");

  return NULL;
}

void
ignore_uri (GtkWindow *parent, const char *uri, guint32 time)
{
}

void
refuse_to_show (GtkNativeDialog *chooser)
{
  g_error ("This file chooser needs a stand-in in tactus-monkey-choosers.c");
}

/* GTK has no way to list a widget's groups. */
void
note_group (GtkWidget *widget, const char *prefix, GActionGroup *group)
{
  g_object_set_data (G_OBJECT (widget), GROUP_KEY, group);
  g_object_set_data (G_OBJECT (widget), PREFIX_KEY, (gpointer) g_intern_string (prefix));
  insert_group (widget, prefix, group);
}

GActionGroup *
tactus_monkey_get_group (GtkWidget *widget, const char **prefix)
{
  *prefix = g_object_get_data (G_OBJECT (widget), PREFIX_KEY);

  return g_object_get_data (G_OBJECT (widget), GROUP_KEY);
}

/* With no sink to choose, the mixer still runs, and plays into nothing. */
void
tactus_monkey_silence_audio (void)
{
  g_autolist (GstPluginFeature) sinks = NULL;

  gst_init (NULL, NULL);
  sinks = gst_element_factory_list_get_elements (
      GST_ELEMENT_FACTORY_TYPE_SINK | GST_ELEMENT_FACTORY_TYPE_MEDIA_AUDIO, GST_RANK_MARGINAL);
  for (const GList *sink = sinks; sink != NULL; sink = sink->next)
    gst_plugin_feature_set_rank (sink->data, GST_RANK_NONE);
}
