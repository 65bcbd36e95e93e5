/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-panel.h"

#include "ui/tactus-tooltips.h"
#include "ui/window/tactus-window.h"

typedef struct
{
  TactusWorkspace *workspace;
  guint pending;
  gboolean is_attached;
  gboolean is_updating;
} TactusPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TactusPanel, tactus_panel, ADW_TYPE_BIN)

static void
catch_up (TactusPanel *self)
{
  TactusPanelPrivate *priv = tactus_panel_get_instance_private (self);
  TactusPanelClass *klass = TACTUS_PANEL_GET_CLASS (self);

  if (priv->is_updating)
    return;

  priv->is_updating = TRUE;

  if (!priv->is_attached && klass->attach != NULL)
    klass->attach (self);
  if (!priv->is_attached)
    tactus_tooltips_name_keys (GTK_WIDGET (self));
  priv->is_attached = TRUE;

  while (priv->pending != 0)
    {
      guint what = priv->pending;

      priv->pending = 0;
      klass->update (self, what);
    }

  priv->is_updating = FALSE;
}

static void
workspace_changed_cb (TactusPanel *self, guint what)
{
  TactusPanelPrivate *priv = tactus_panel_get_instance_private (self);

  priv->pending |= what;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    catch_up (self);
}

static void
tactus_panel_root (GtkWidget *widget)
{
  TactusPanelPrivate *priv = tactus_panel_get_instance_private (TACTUS_PANEL (widget));

  GTK_WIDGET_CLASS (tactus_panel_parent_class)->root (widget);

  if (priv->workspace != NULL)
    return;

  priv->workspace =
      g_object_ref (tactus_window_get_workspace (TACTUS_WINDOW (gtk_widget_get_root (widget))));
  priv->pending = G_MAXUINT;
  g_signal_connect_object (priv->workspace, "changed", G_CALLBACK (workspace_changed_cb), widget,
                           G_CONNECT_SWAPPED);
}

static void
tactus_panel_map (GtkWidget *widget)
{
  catch_up (TACTUS_PANEL (widget));

  GTK_WIDGET_CLASS (tactus_panel_parent_class)->map (widget);
}

static void
tactus_panel_finalize (GObject *object)
{
  TactusPanelPrivate *priv = tactus_panel_get_instance_private (TACTUS_PANEL (object));

  g_clear_object (&priv->workspace);

  G_OBJECT_CLASS (tactus_panel_parent_class)->finalize (object);
}

static void
tactus_panel_class_init (TactusPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_panel_finalize;
  GTK_WIDGET_CLASS (klass)->root = tactus_panel_root;
  GTK_WIDGET_CLASS (klass)->map = tactus_panel_map;
}

static void
tactus_panel_init (TactusPanel *self)
{
}

TactusWorkspace *
tactus_panel_get_workspace (gpointer self)
{
  return ((TactusPanelPrivate *) tactus_panel_get_instance_private (self))->workspace;
}

TactusEditor *
tactus_panel_get_editor (gpointer self)
{
  return tactus_workspace_get_editor (tactus_panel_get_workspace (self));
}

const TactusEditorState *
tactus_panel_get_state (gpointer self)
{
  return tactus_workspace_get_state (tactus_panel_get_workspace (self));
}

gboolean
tactus_panel_is_updating (gpointer self)
{
  return ((TactusPanelPrivate *) tactus_panel_get_instance_private (self))->is_updating;
}

void
tactus_panel_refresh (TactusPanel *self)
{
  workspace_changed_cb (self, TACTUS_CHANGE_SONG);
}
