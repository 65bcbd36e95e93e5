/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-files.h"
#include "support/tactus-test-rules.h"

#define PLAYS(sound) KEYS ("ez2-5k", sound, NOTE (11, 0, 0))
#define GONE(name) CHANNEL (name, NOTE (0, 0, 0))
#define FOUR_GONE(n) GONE (n "a") "," GONE (n "b") "," GONE (n "c") "," GONE (n "d")
#define BGA(name)                                                                                  \
  KEYS_WITH ("",                                                                                   \
             ",'bga':{'bga_header':[{'id':1,'name':'" name                                         \
             "'}],'bga_events':[{'id':1,'y':0},{'id':1,'y':5}]}",                                  \
             "")
#define FILES .prepare = add_files
#define SONG_FILE .prepare = add_song_file

static void
write_files (const char *folder)
{
  g_free (tactus_test_write (folder, "Back.png", "picture", -1));
  g_free (tactus_test_write (folder, "empty.wav", "", -1));
  g_free (tactus_test_write (folder, "page.wav", "<html>", -1));
  g_free (tactus_test_write (folder, "Song.wav", "<html>", -1));
}

static TactusSong *
add_files (const char *folder, const char *text)
{
  write_files (folder);

  return tactus_test_read_chart_text (text);
}

static TactusSong *
add_song_file (const char *folder, const char *text)
{
  write_files (folder);

  return tactus_test_read_with_song_file (folder, text);
}

static const TactusRuleCase cases[] = {
  { "missing-sound", "accepts-another-extension",
    KEYS ("ez2-5k", "drums/kick.wav", NOTE (11, 0, 0)), QUIET },
  { "missing-sound", "ignores-an-unused-sound", KEYS ("ez2-5k", "gone.wav", ""), QUIET },
  { "missing-sound", "fires-once-a-sound",
    KEYS ("ez2-5k", "gone.wav", NOTE (11, 0, 0) "," NOTE (0, 9, 0)), "“gone.wav”", 1 },
  { "missing-sound", "finds-a-moved-sound", KEYS ("ez2-5k", "../Song.ogg", NOTE (11, 0, 0)),
    "outside", 1, 0, "'name':'Song.ogg'" },
  { "missing-sound", "fires-once-for-a-wrong-folder",
    KEYS_WITH ("", "", FOUR_GONE ("1") "," FOUR_GONE ("2") "," FOUR_GONE ("3")), "11 other", 1 },

  { "unreadable-sound", "accepts-audio", PLAYS ("Song.ogg"), QUIET, FILES },
  { "unreadable-sound", "accepts-a-stand-in", PLAYS ("Song.wav"), QUIET, FILES },
  { "unreadable-sound", "fires-on-other-contents", PLAYS ("page.wav"), "cannot be read", 1, FILES },
  { "unreadable-sound", "fires-on-an-empty-file", PLAYS ("empty.wav"), "is empty", 1, FILES },

  { "unused-sounds", "keeps-unread-notes", KEYS ("ez2-5k", "a", "{'x':11}"), QUIET },
  { "unused-sounds", "removes-them",
    KEYS_WITH ("", "", CHANNEL ("a", "") "," GONE ("b") "," CHANNEL ("c", "")), "2 sounds", 1, 0,
    "[" GONE ("b") "]" },

  { "missing-picture", "accepts-any-letter-case",
    KEYS_WITH (",'back_image':'back.PNG','title_image':''", "", ""), QUIET, FILES },
  { "missing-picture", "takes-no-sound-for-it", KEYS_WITH (",'back_image':'Song.png'", "", ""),
    "Song.png", 1, 0, "'back_image':''", FILES },
  { "missing-picture",
    "finds-another-format",
    KEYS_WITH (",'back_image':'Back.bmp'", "", ""),
    "Back.bmp",
    1,
    0,
    "'Back.png'",
    FALSE,
    { "'back_image':''" },
    FILES },

  { "art-missing", "accepts-what-is-there",
    "{'key':'a','disc':{'src':'back.png'},'preview':{'file':'song.ogg'}}", QUIET, SONG_FILE },
  { "art-missing", "removes-the-crop-too", "{'key':'a','disc':{'src':'gone.png','crop':{'x':1}}}",
    "gone.png", 1, 0, "'key': 'a'\n}", SONG_FILE },

  { "missing-bga", "accepts-another-format", BGA ("back.bmp"), QUIET, FILES },
  { "missing-bga", "fires-once", BGA ("gone.mp4"), "1 BGA file", 1, FILES },

  { "bga-not-movie", "accepts-a-movie", BGA ("a.MP4"), QUIET },
  { "bga-not-movie", "fires-on-pictures", BGA ("a.png"), "pictures", 1 },
  { "bga-not-movie", "reads-the-song-file", "{'key':'a','bga':{'file':'Back.png'}}", "Back.png", 1,
    SONG_FILE },

  { "no-disc", "accepts-a-choice-of-none", "{'key':'a','disc':null}", QUIET, SONG_FILE },
  { "no-disc", "fires-without-a-picture", "{'key':'a'}", "disc", 1, SONG_FILE },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_keys_file_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
