/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/tactus-dialogs.h"

#include <glib/gi18n.h>

#include "audio/tactus-spelling.h"
#include "formats/tactus-format.h"
#include "model/tactus-media-names.h"

#define CHOOSER_KEY "tactus-chooser"
#define LEAST_HEADING_WIDTH 100
#define HEADING_PADDING 64

static void
chooser_response_cb (GtkNativeDialog *chooser, int response, gpointer callback)
{
  GtkWindow *window = gtk_native_dialog_get_transient_for (chooser);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;

  g_object_set_data (G_OBJECT (window), CHOOSER_KEY, NULL);
  ((TactusDialogCallback) callback) (window, file != NULL ? g_file_peek_path (file) : NULL);
}

static GtkFileChooser *
new_chooser (GtkWindow *window,
             const char *title,
             GtkFileChooserAction action,
             const char *folder,
             TactusDialogCallback callback)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (title, window, action, NULL, NULL);
  g_autoptr (GFile) file = folder != NULL ? g_file_new_for_path (folder) : NULL;

  if (file != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), file, NULL);

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  if (callback != NULL)
    g_signal_connect (chooser, "response", G_CALLBACK (chooser_response_cb), (gpointer) callback);
  g_object_set_data_full (G_OBJECT (window), CHOOSER_KEY, chooser, g_object_unref);

  return GTK_FILE_CHOOSER (chooser);
}

static GtkFileFilter *
new_filter (TactusFileKind kind)
{
  static const char *const names[] = { N_ ("Charts"), N_ ("Audio"), N_ ("Pictures") };
  g_auto (GStrv) charts = tactus_formats_list_extensions (TACTUS_FORMATS_OPENED);
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ (names[kind]));
  if (kind == TACTUS_FILES_PICTURES)
    gtk_file_filter_add_pixbuf_formats (filter);

  for (guint i = 0; kind == TACTUS_FILES_CHARTS && charts[i] != NULL; i++)
    gtk_file_filter_add_suffix (filter, charts[i] + 1);
  for (guint i = 0; kind == TACTUS_FILES_AUDIO && tactus_audio_extensions[i] != NULL; i++)
    gtk_file_filter_add_suffix (filter, tactus_audio_extensions[i] + 1);

  return filter;
}

static void
show_filtered (GtkFileChooser *chooser, TactusFileKind kind)
{
  g_autoptr (GtkFileFilter) filter = kind < TACTUS_FILES_FOLDERS ? new_filter (kind) : NULL;

  if (filter != NULL)
    gtk_file_chooser_add_filter (chooser, filter);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
tactus_dialog_open (GtkWindow *window,
                    const char *title,
                    TactusFileKind kind,
                    const char *folder,
                    TactusDialogCallback callback)
{
  GtkFileChooserAction action = kind == TACTUS_FILES_FOLDERS ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                                             : GTK_FILE_CHOOSER_ACTION_OPEN;

  show_filtered (new_chooser (window, title, action, folder, callback), kind);
}

static void
many_response_cb (GtkNativeDialog *chooser, int response, gpointer callback)
{
  GtkWindow *window = gtk_native_dialog_get_transient_for (chooser);
  g_autoptr (GListModel) files = gtk_file_chooser_get_files (GTK_FILE_CHOOSER (chooser));
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; response == GTK_RESPONSE_ACCEPT && i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      if (g_file_peek_path (file) != NULL)
        g_ptr_array_add (paths, g_file_get_path (file));
    }

  g_ptr_array_add (paths, NULL);
  g_object_set_data (G_OBJECT (window), CHOOSER_KEY, NULL);
  ((TactusFilesCallback) callback) (window, (const char *const *) paths->pdata);
}

void
tactus_dialog_open_many (GtkWindow *window,
                         const char *title,
                         TactusFileKind kind,
                         const char *folder,
                         TactusFilesCallback callback)
{
  GtkFileChooser *chooser = new_chooser (window, title, GTK_FILE_CHOOSER_ACTION_OPEN, folder, NULL);

  g_signal_connect (chooser, "response", G_CALLBACK (many_response_cb), (gpointer) callback);
  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  show_filtered (chooser, kind);
}

void
tactus_dialog_save (GtkWindow *window,
                    const char *title,
                    const char *folder,
                    const char *name,
                    TactusDialogCallback callback)
{
  GtkFileChooser *chooser =
      new_chooser (window, title, GTK_FILE_CHOOSER_ACTION_SAVE, folder, callback);

  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

GtkWindow *
tactus_dialog_new_message (GtkWindow *window, const char *heading, const char *body)
{
  GtkWidget *dialog = adw_message_dialog_new (window, heading, body);
  GObject *label = gtk_widget_get_template_child (dialog, ADW_TYPE_MESSAGE_DIALOG, "heading_label");

  /* libadwaita 1.7 measures this label at widths that it has no room in, and GTK warns. No
   * ellipsis shows, since a smaller label takes over there. In 1.9 its least width must
   * exceed its height. */
  if (GTK_IS_LABEL (label) && !gtk_label_get_wrap (GTK_LABEL (label)))
    {
      gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
      gtk_widget_set_size_request (GTK_WIDGET (label), LEAST_HEADING_WIDTH, -1);
      gtk_widget_set_size_request (gtk_widget_get_parent (GTK_WIDGET (label)),
                                   LEAST_HEADING_WIDTH + HEADING_PADDING, -1);
    }

  return GTK_WINDOW (dialog);
}

static void
message_response_cb (GtkWindow *dialog, const char *response, gpointer callback)
{
  GtkWindow *window = g_object_get_data (G_OBJECT (dialog), "tactus-window");

  /* The answer may destroy the window, which the dialog would still point to. */
  gtk_window_set_transient_for (dialog, NULL);

  if (callback != NULL && gtk_widget_get_visible (GTK_WIDGET (window)))
    ((TactusDialogCallback) callback) (window, response);
}

void
tactus_dialog_ask (GtkWindow *window,
                   const char *heading,
                   const char *body,
                   const TactusAnswer *answers,
                   TactusDialogCallback callback)
{
  g_autofree char *valid_body = g_utf8_make_valid (body, -1);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (tactus_dialog_new_message (window, heading, valid_body));

  for (const TactusAnswer *answer = answers; answer->id != NULL; answer++)
    {
      adw_message_dialog_add_response (dialog, answer->id, answer->label);
      adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
      adw_message_dialog_set_default_response (dialog, answer->id);
    }

  adw_message_dialog_set_close_response (dialog, answers[0].id);
  gtk_window_set_title (GTK_WINDOW (dialog), heading);
  g_object_set_data (G_OBJECT (dialog), "tactus-window", window);
  g_signal_connect (dialog, "response", G_CALLBACK (message_response_cb), (gpointer) callback);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
tactus_dialog_show_error (GtkWindow *window, const char *heading, const char *message)
{
  tactus_dialog_ask (window, heading, message,
                     (const TactusAnswer[]){ { "close", _ ("_Close") }, { NULL } }, NULL);
}

static gboolean
pulse_cb (GtkWidget *bar, GdkFrameClock *clock, gpointer user_data)
{
  gtk_progress_bar_pulse (GTK_PROGRESS_BAR (bar));

  return G_SOURCE_CONTINUE;
}

static GtkWidget *
new_pulsing_bar (void)
{
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "pulse-step", 0.01, NULL);

  gtk_widget_add_tick_callback (bar, pulse_cb, NULL, NULL);

  return bar;
}

GtkWindow *
tactus_dialog_show_progress (GtkWindow *window,
                             const char *heading,
                             const char *body,
                             GtkProgressBar *bar,
                             GCancellable *cancellable)
{
  GtkWindow *dialog = tactus_dialog_new_message (window, heading, body);

  gtk_window_set_title (dialog, heading);
  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (dialog),
                                      bar != NULL ? GTK_WIDGET (bar) : new_pulsing_bar ());
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Cancel"));
  g_signal_connect_object (dialog, "unmap", G_CALLBACK (g_cancellable_cancel), cancellable,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (g_cancellable_cancel), cancellable,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);

  return g_object_ref (dialog);
}

static void
folder_shown_cb (GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autofree char *name = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  if (gtk_show_uri_full_finish (GTK_WINDOW (window), result, &error)
      || !gtk_widget_get_mapped (GTK_WIDGET (window)))
    return;

  message = g_strconcat (name, "\n\n", error->message, NULL);
  tactus_dialog_show_error (GTK_WINDOW (window), _ ("Could Not Open the Folder"), message);
}

void
tactus_dialog_show_folder (GtkWindow *window, const char *path)
{
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (folder);

  gtk_show_uri_full (window, uri, GDK_CURRENT_TIME, NULL, folder_shown_cb,
                     g_filename_display_name (path));
}
