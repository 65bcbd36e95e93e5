/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-shortcuts.h"

#include <glib/gi18n.h>
#include <string.h>

#include "edit/tactus-command.h"
#include "ui/tactus-keymap.h"

#define TAIKO TACTUS_COMMAND_TAIKO
#define KEYS TACTUS_COMMAND_KEYS
#define BOTH TACTUS_COMMAND_BOTH

/* The actions that are not commands of the editor. A row without an action opens a group. */
static const struct
{
  const char *action;
  const char *title;
  TactusCommandFlags families;
  const char *keys;
} window_shortcuts[] = {
  { NULL, N_ ("Files") },
  { "win.new-from-audio", N_ ("New Taiko Song from Audio"), BOTH, "<Control>n" },
  { "win.new::taiko", N_ ("New Taiko Song without Audio"), BOTH, "<Control><Alt>n" },
  { "win.new-from-stems", N_ ("New EZ2 Song from Stems"), BOTH },
  { "win.new::keys", N_ ("New EZ2 Song without Audio"), BOTH, "<Control><Shift>n" },
  { "win.open", N_ ("Open"), BOTH, "<Control>o" },
  { "win.open-folder", N_ ("Open Song Folder"), BOTH },
  { "win.check-folder", N_ ("Check Folder"), BOTH },
  { "win.recover", N_ ("Recover Unsaved Work"), BOTH },
  { "win.records", N_ ("TECHMANIA Records"), BOTH },
  { "win.save", N_ ("Save"), BOTH, "<Control>s" },
  { "win.save-as", N_ ("Save As"), BOTH, "<Control><Shift>s" },
  { "win.reload", N_ ("Reload the Changed Files"), BOTH },
  { "win.keep-mine", N_ ("Keep My Version of the Changed Files"), BOTH },
  { "win.export", N_ ("Export"), BOTH, "<Control><Shift>e" },
  { "win.test-in-simulator", N_ ("Test in Simulator"), BOTH, "F5" },
  { "win.choose-simulator", N_ ("Choose Simulator"), BOTH },
  { "win.choose-audio", N_ ("Choose Audio"), BOTH },
  { "win.convert-to-ogg", N_ ("Convert to Ogg"), BOTH },
  { "win.choose-bga::add-bga", N_ ("Choose a BGA Picture or Movie"), TACTUS_COMMAND_KEYS },
  { "win.convert-file-to-ogg", N_ ("Convert Another File to Ogg"), TAIKO },
  { "win.close", N_ ("Close"), BOTH, "<Control>w" },
  { "app.quit", N_ ("Quit"), BOTH, "<Control>q" },

  { NULL, N_ ("Editing") },
  { "win.cut", N_ ("Cut"), BOTH, "<Control>x" },
  { "win.copy", N_ ("Copy"), BOTH, "<Control>c" },
  { "win.paste", N_ ("Paste"), BOTH, "<Control>v" },
  { "win.step-input", N_ ("Step Input"), KEYS, "<Control>e" },
  { "win.lane-keys", N_ ("Change the Lane Keys"), BOTH },
  { "win.cursor-menu", N_ ("Menu at the Cursor"), BOTH, "<Shift>F10 Menu" },
  { "win.edit-event", N_ ("Edit the Event at the Cursor"), BOTH, "<Control><Alt>e" },
  { "win.edit-branch", N_ ("Edit the Branch at the Cursor"), TAIKO },
  { "win.edit-count", N_ ("Edit Balloon Hits"), TAIKO, "h" },

  { NULL, N_ ("Playing") },
  { "win.play", N_ ("Play or Stop"), BOTH, "space" },
  { "win.replay", N_ ("Play Again"), BOTH, "<Shift>space" },
  { "win.play-demo", N_ ("Play from DEMOSTART"), TAIKO },
  { "win.play-song-preview", N_ ("Play the Song’s Preview"), KEYS },
  { "win.record", N_ ("Record"), BOTH, "<Control>r" },
  { "win.retake", N_ ("Record the Take Again"), BOTH, "<Control><Shift>r" },
  { "win.keep-take", N_ ("Keep the Take"), BOTH },
  { "win.discard-take", N_ ("Discard the Take"), BOTH },
  { "win.metronome", N_ ("Metronome"), BOTH, "m" },
  { "win.loop", N_ ("Loop the Range"), BOTH, "l" },
  { "win.play-slower", N_ ("Play Slower"), BOTH, "z" },
  { "win.play-faster", N_ ("Play Faster"), BOTH, "c" },
  { "win.scrub", N_ ("Scrubbing"), BOTH },
  { "win.calibrate-latency", N_ ("Measure Output Latency"), BOTH },

  { NULL, N_ ("Test Play") },
  { "win.test-play", N_ ("Test Play from the Cursor"), BOTH, "<Control>p" },
  { "win.autoplay", N_ ("Autoplay from the Cursor"), BOTH, "<Control><Shift>p" },
  { "win.show-results", N_ ("Results of the Test Play"), BOTH },
  { "win.next-miss", N_ ("Next Miss"), BOTH, "F3" },
  { "win.previous-miss", N_ ("Previous Miss"), BOTH, "<Shift>F3" },
  { "win.clear-misses", N_ ("Clear the Misses"), BOTH },

  { NULL, N_ ("Sounds") },
  { "win.show-panel::sounds", N_ ("Sounds Panel"), KEYS, "<Control>b" },
  { "win.add-sounds", N_ ("Add Sound Files"), KEYS },
  { "win.choose-replacement::chart", N_ ("Replace Sound with a File"), KEYS },
  { "win.choose-replacement::song", N_ ("Replace Sound with a File in Every Chart"), KEYS },
  { "win.reload-sounds", N_ ("Read the Folder Again"), KEYS },
  { "win.audition-sound", N_ ("Play the Sound"), KEYS },
  { "win.mute-sound", N_ ("Mute the Sound"), KEYS },
  { "win.solo-sound", N_ ("Solo the Sound"), KEYS },
  { "win.mute-background", N_ ("Mute the Background"), KEYS, "<Control><Alt>m" },
  { "win.solo-lane", N_ ("Solo the Cursor’s Lane"), KEYS, "<Control><Alt>s" },
  { "win.hear-everything", N_ ("Hear Everything Again"), KEYS },

  { NULL, N_ ("View") },
  { "win.command-palette", N_ ("Command Palette"), BOTH, "<Control>k" },
  { "win.shortcuts", N_ ("Keyboard Shortcuts"), BOTH, "<Control>question" },
  { "app.preferences", N_ ("Preferences"), BOTH, "<Control>comma" },
  { "app.about", N_ ("About Tactus"), BOTH },
  { "win.next-area", N_ ("Next Area of the Window"), BOTH, "F6" },
  { "win.previous-area", N_ ("Previous Area of the Window"), BOTH, "<Shift>F6" },
  { "win.zoom-in", N_ ("Zoom In"), BOTH, "<Control>plus <Control>equal" },
  { "win.zoom-out", N_ ("Zoom Out"), BOTH, "<Control>minus" },
  { "win.zoom-reset", N_ ("Usual Zoom"), BOTH, "<Control>0" },
  { "win.zoom-fit", N_ ("Show the Whole Song"), BOTH, "<Control>9" },
  { "win.show-preview", N_ ("Game Preview"), BOTH, "F7" },
  { "win.raise-player-speed", N_ ("Raise the Player Speed"), TACTUS_COMMAND_KEYS, "<Shift>F7" },
  { "win.lower-player-speed", N_ ("Lower the Player Speed"), TACTUS_COMMAND_KEYS, "<Control>F7" },
  { "win.wave-view::plain", N_ ("Plain Waveform"), TAIKO },
  { "win.wave-view::bands", N_ ("Waveform in Three Bands"), TAIKO },
  { "win.wave-view::spectrogram", N_ ("Spectrogram"), TAIKO },
  { "win.show-onsets", N_ ("Onset Marks"), BOTH },
  { "win.view-2p", N_ ("2P View"), KEYS, "F2" },
  { "win.show-sound-names", N_ ("Sound Names on Notes"), KEYS },
  { "win.show-sidebar", N_ ("Side Panel"), BOTH, "F9" },
  { "win.show-drawer", N_ ("Bottom Panel"), BOTH, "<Control>F9" },
  { "win.edit-source", N_ ("Edit the Source"), TAIKO, "<Control>u" },
  { "win.find", N_ ("Find in the Source"), TAIKO, "<Control>f" },

  { NULL, N_ ("Sync") },
  { "win.show-panel::sync", N_ ("Sync Panel"), BOTH },
  { "win.detect-tempo", N_ ("Detect the Tempo"), BOTH, "<Control>F5 <Control><Shift>t" },
  { "win.detect-tempo-in-range", N_ ("Detect the Tempo in the Range"), BOTH, "<Shift>F5" },
  { "win.double-tempo", N_ ("Double the Proposed Tempo"), BOTH },
  { "win.halve-tempo", N_ ("Halve the Proposed Tempo"), BOTH },
  { "win.grid-earlier::0.5", N_ ("Proposed Grid Half a Beat Earlier"), BOTH },
  { "win.grid-later::0.5", N_ ("Proposed Grid Half a Beat Later"), BOTH },
  { "win.grid-earlier::1", N_ ("Proposed Grid a Beat Earlier"), BOTH },
  { "win.grid-later::1", N_ ("Proposed Grid a Beat Later"), BOTH },
  { "win.grid-earlier::bar", N_ ("Proposed Grid a Bar Earlier"), BOTH },
  { "win.grid-later::bar", N_ ("Proposed Grid a Bar Later"), BOTH },
  { "win.next-tempo-candidate", N_ ("Propose the Next Tempo Candidate"), BOTH },
  { "win.keep-note-times", N_ ("Notes Keep Their Times on a New Grid"), BOTH },
  { "win.apply-grid", N_ ("Apply the Proposed Grid"), BOTH },
  { "win.discard-grid", N_ ("Cancel the Proposed Grid"), BOTH },
  { "win.correct-sync", N_ ("Correct Early or Late Notes"), BOTH },
  { "win.first-beat-here", N_ ("First Beat Here"), BOTH },
  { "win.snap-to-onset", N_ ("Snap the Nearest Sound to the Cursor"), BOTH },
  { "win.tap-tempo", N_ ("Tap the Tempo"), BOTH, "t" },
  { "win.use-tapped-tempo", N_ ("Use the Tapped Tempo"), BOTH, "<Shift>t" },

  { NULL, N_ ("Stems") },
  { "win.audition-slice", N_ ("Listen to the Slice"), KEYS, "<Alt>a" },
  { "win.chop-at-onsets::snapped", N_ ("Chop at Onsets, on the Grid"), KEYS, "<Alt>o" },
  { "win.chop-at-onsets::exact", N_ ("Chop at Onsets, Exactly"), KEYS, "<Alt><Shift>o" },
  { "win.toggle-strip", N_ ("Show or Hide the Current Sound’s Strip"), KEYS },

  { NULL, N_ ("Issues") },
  { "win.next-issue", N_ ("Next Issue"), BOTH, "F4" },
  { "win.previous-issue", N_ ("Previous Issue"), BOTH, "<Shift>F4" },
  { "win.quick-fix", N_ ("Quick Fix"), BOTH, "<Control>period" },
  { "win.show-fixes", N_ ("Show Fixes"), BOTH, "<Control>Return" },
  { "win.show-issue-line", N_ ("Show Issue in Source"), TAIKO, "<Control><Shift>Return" },
  { "win.ignore-rule", N_ ("Ignore This Rule for the Song"), BOTH },
  { "win.fix-all-like", N_ ("Fix All Like This"), BOTH },
  { "win.fix-all-safe", N_ ("Apply Safe Fixes"), BOTH },

  { NULL, N_ ("Tools") },
  { "win.tool::select", N_ ("Select Tool"), BOTH, "v 0" },
  { "win.tool::draw", N_ ("Draw Tool"), KEYS, "d 1" },
  { "win.tool::1", N_ ("Don Tool"), TAIKO, "1" },
  { "win.tool::2", N_ ("Ka Tool"), TAIKO, "2" },
  { "win.tool::3", N_ ("Big Don Tool"), TAIKO, "3" },
  { "win.tool::4", N_ ("Big Ka Tool"), TAIKO, "4" },
  { "win.tool::5", N_ ("Roll Tool"), TAIKO, "5" },
  { "win.tool::6", N_ ("Big Roll Tool"), TAIKO, "6" },
  { "win.tool::7", N_ ("Balloon Tool"), TAIKO, "7" },
  { "win.tool::9", N_ ("Kusudama Tool"), TAIKO, "9" },
  { "win.tool::A", N_ ("Partner Don Tool"), TAIKO },
  { "win.tool::B", N_ ("Partner Ka Tool"), TAIKO },
  { "win.tool::C", N_ ("Bomb Tool"), TAIKO },
  { "win.tool::D", N_ ("Fuse Tool"), TAIKO },
  { "win.tool::F", N_ ("Ad-Lib Tool"), TAIKO },
  { "win.tool::G", N_ ("Don and Ka Tool"), TAIKO },
  { "win.tool::H", N_ ("Don Roll Tool"), TAIKO },
  { "win.tool::I", N_ ("Ka Roll Tool"), TAIKO },
};

static void
shortcut_clear (gpointer data)
{
  g_free (((TactusShortcut *) data)->action);
}

static void
add_commands (GArray *shortcuts, const TactusCommandGroup *group, TactusFamily family)
{
  for (const TactusCommand *command = group->commands; command->name != NULL; command++)
    {
      const char *keys = family == TACTUS_FAMILY_KEYS && command->keys_if_vertical != NULL
                             ? command->keys_if_vertical
                             : command->keys;

      if (command->flags & (1U << family))
        g_array_append_vals (shortcuts,
                             &(TactusShortcut){ g_strconcat ("win.", command->name, NULL),
                                                _ (command->title), _ (group->title), keys,
                                                command->example },
                             1);
    }
}

GArray *
tactus_shortcuts_list (TactusFamily family)
{
  GArray *shortcuts = g_array_new (FALSE, FALSE, sizeof (TactusShortcut));
  const char *group = NULL;

  g_array_set_clear_func (shortcuts, shortcut_clear);

  for (guint i = 0; i < G_N_ELEMENTS (window_shortcuts); i++)
    if (window_shortcuts[i].action == NULL)
      group = _ (window_shortcuts[i].title);
    else if (window_shortcuts[i].families & (1U << family))
      g_array_append_vals (shortcuts,
                           &(TactusShortcut){ g_strdup (window_shortcuts[i].action),
                                              _ (window_shortcuts[i].title), group,
                                              window_shortcuts[i].keys },
                           1);

  for (const TactusCommandGroup *commands = tactus_command_groups; commands->title != NULL;
       commands++)
    add_commands (shortcuts, commands, family);

  tactus_keymap_apply (shortcuts, family);

  return shortcuts;
}

const TactusShortcut *
tactus_shortcuts_find (GArray *shortcuts, const char *action)
{
  for (guint i = 0; i < shortcuts->len; i++)
    if (g_str_equal (g_array_index (shortcuts, TactusShortcut, i).action, action))
      return &g_array_index (shortcuts, TactusShortcut, i);

  return NULL;
}

static void
add_keys (GtkShortcutController *controller, const TactusShortcut *shortcut)
{
  g_auto (GStrv) keys = g_strsplit (shortcut->keys, " ", -1);
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;
  g_autofree char *prompt = g_strconcat ("win.ask::", shortcut->action + strlen ("win."), NULL);

  g_action_parse_detailed_name (shortcut->example != NULL ? prompt : shortcut->action, &name,
                                &target, NULL);

  /* Menus show the key that was added last. */
  for (guint i = g_strv_length (keys); i-- > 0;)
    {
      GtkShortcut *binding = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i]),
                                               gtk_named_action_new (name));

      gtk_shortcut_set_arguments (binding, target);
      gtk_shortcut_controller_add_shortcut (controller, binding);
    }
}

void
tactus_shortcuts_bind (GtkShortcutController *controller, TactusFamily family)
{
  tactus_shortcuts_bind_some (controller, family, NULL);
}

void
tactus_shortcuts_bind_some (GtkShortcutController *controller,
                            TactusFamily family,
                            const char *const *actions)
{
  g_autoptr (GArray) shortcuts = tactus_shortcuts_list (family);

  /* Only removing them one by one makes the menus forget them. */
  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (controller)); i-- > 0;)
    {
      g_autoptr (GtkShortcut) old = g_list_model_get_item (G_LIST_MODEL (controller), i);

      gtk_shortcut_controller_remove_shortcut (controller, old);
    }

  for (guint i = 0; i < shortcuts->len; i++)
    if (g_array_index (shortcuts, TactusShortcut, i).keys != NULL
        && (actions == NULL
            || g_strv_contains (actions, g_array_index (shortcuts, TactusShortcut, i).action)))
      add_keys (controller, &g_array_index (shortcuts, TactusShortcut, i));
}

char *
tactus_shortcuts_dup_label (const char *keys)
{
  g_autofree char *first = keys != NULL ? g_strndup (keys, strcspn (keys, " ")) : g_strdup ("");
  GdkModifierType modifiers;
  guint key;

  return gtk_accelerator_parse (first, &key, &modifiers)
             ? gtk_accelerator_get_label (key, modifiers)
             : g_strdup ("");
}

char *
tactus_shortcuts_dup_action_label (TactusFamily family, const char *action)
{
  g_autoptr (GArray) shortcuts = tactus_shortcuts_list (family);

  return tactus_shortcuts_dup_label (tactus_shortcuts_find (shortcuts, action)->keys);
}
