/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-header-table.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-chart-fields.h"
#include "edit/keys/tactus-song-headers.h"

#define TEXT TACTUS_HEADER_TEXT
#define PATH TACTUS_HEADER_FILE
#define NUMBER TACTUS_HEADER_NUMBER
#define COUNT TACTUS_HEADER_COUNT
#define CHOICE TACTUS_HEADER_CHOICE
#define SWITCH TACTUS_HEADER_SWITCH

/* Titles are translated with Q_(), which tells this from the Normal path. */
#define NORMAL_COURSE "course|Normal"

#define MIN_BPM 0.001
#define MAX_BPM 1e6
#define MAX_SECONDS 1e5

static const TactusHeaderChoice subtitle_prefixes[] = {
  { "", N_ ("Show Everywhere") },
  { "--", N_ ("Show Only in the Song List (--)") },
  { "++", N_ ("Show Everywhere, Marked (++)") },
  { NULL },
};

static const TactusHeaderChoice genres[] = {
  { "J-POP", N_ ("Pop") },
  { "アニメ", N_ ("Anime") },
  { "ボーカロイド", N_ ("Vocaloid"), { "VOCALOID" } },
  { "ゲームミュージック", N_ ("Game Music") },
  { "バラエティ", N_ ("Variety") },
  { "クラシック", N_ ("Classical") },
  { "ナムコオリジナル", N_ ("Namco Original") },
  { "キッズ", N_ ("Kids") },
  { "どうよう", N_ ("Nursery Rhymes") },
  { "段位道場の課題曲", N_ ("Dan Dojo") },
  { NULL },
};

static const TactusHeaderChoice sides[] = {
  { "", N_ ("Not Set") },
  { "Normal", N_ ("Normal (Omote)"), { "1" } },
  { "Ex", N_ ("Ex (Ura)"), { "2" } },
  { "Both", N_ ("Both"), { "3" } },
  { NULL },
};

static const TactusHeaderChoice courses[] = {
  { "Easy", N_ ("Easy"), { "0" } },
  { "Normal", NORMAL_COURSE, { "1" } },
  { "Hard", N_ ("Hard"), { "2" } },
  { "Oni", N_ ("Oni"), { "3", "" } },
  { "Edit", N_ ("Edit (Ura)"), { "4", "Ura" } },
  { "Tower", N_ ("Tower"), { "5" } },
  { "Dan", N_ ("Dan"), { "6" } },
  { NULL },
};

static const TactusHeaderChoice score_modes[] = {
  { "", N_ ("Not Set") },         { "0", N_ ("0: Two Steps") }, { "1", N_ ("1: Every Ten") },
  { "2", N_ ("2: Combo Bonus") }, { "3", N_ ("3: Constant") },  { NULL },
};

static const TactusHeaderChoice scroll_modes[] = {
  { "", N_ ("Normal"), { "#NMSCROLL" } },
  { "#HBSCROLL", "#HBSCROLL" },
  { "#BMSCROLL", "#BMSCROLL" },
  { NULL },
};

static const TactusHeaderChoice styles[] = {
  { "Single", N_ ("Single"), { "1", "" } },
  { "Double", N_ ("Double"), { "2", "Couple" } },
  { NULL },
};

static const TactusHeaderChoice games[] = {
  { "Taiko", N_ ("Taiko"), { "" } },
  { "Konga", N_ ("Konga"), { "Bongo" } },
  { "Jube", N_ ("Jube") },
  { NULL },
};

static const TactusHeaderChoice roundings[] = {
  { "Normal", N_ ("Normal"), { "" } }, { "Floor", N_ ("Down") },
  { "Round", N_ ("Nearest") },         { "Ceiling", N_ ("Up") },
  { "NotFix", N_ ("None") },           { NULL },
};

const TactusHeaderChoice tactus_exam_types[] = {
  { "", N_ ("None") },
  { "g", N_ ("Gauge") },
  { "jp", N_ ("Good Hits") },
  { "jg", N_ ("OK Hits") },
  { "jb", N_ ("Misses") },
  { "s", N_ ("Score") },
  { "r", N_ ("Roll Hits") },
  { "h", N_ ("All Hits") },
  { "c", N_ ("Combo") },
  { "a", N_ ("Accuracy") },
  { "jm", N_ ("Bombs") },
  { "ja", N_ ("Ad-Libs") },
  { NULL },
};

const TactusHeaderChoice tactus_exam_ranges[] = {
  { "m", N_ ("At Least"), { "" } },
  { "l", N_ ("Fewer Than") },
  { NULL },
};

static const TactusHeader song_headers[] = {
  { "TITLE", N_ ("Title"), TEXT },
  { "SUBTITLE", N_ ("Subtitle"), TACTUS_HEADER_SUBTITLE, .choices = subtitle_prefixes },
  { "BPM", N_ ("BPM"), TACTUS_HEADER_TEMPO, MIN_BPM, MAX_BPM, .usual = "120" },
  { "OFFSET", N_ ("OFFSET, in Seconds"), NUMBER, -MAX_SECONDS, MAX_SECONDS, .usual = "0",
    .hint = N_ ("-1.5 puts the first measure 1.5 seconds into the audio") },
  { "WAVE", N_ ("Audio File"), TACTUS_HEADER_AUDIO },
  { "DEMOSTART", N_ ("Demo Start, in Seconds"), TACTUS_HEADER_DEMO_START, 0, MAX_SECONDS,
    .hint = N_ ("Where the song list starts playing the audio") },
  { "GENRE", N_ ("Genre"), TEXT, .choices = genres },
  { "MAKER", N_ ("Maker"), TEXT, .hint = N_ ("May end in a web address between < and >") },
  { NULL },
};

static const TactusHeader volume_headers[] = {
  { "SONGVOL", N_ ("Song, in %"), TACTUS_HEADER_VOLUME, 0, 1000, .usual = "100" },
  { "SEVOL", N_ ("Drums, in %"), TACTUS_HEADER_VOLUME, 0, 1000, .usual = "100" },
  { NULL },
};

static const TactusHeader media_headers[] = {
  { "PREIMAGE", N_ ("Jacket Image"), PATH },
  { "BGIMAGE", N_ ("Background Image"), PATH },
  { "BGMOVIE", N_ ("Background Video"), PATH },
  { "MOVIEOFFSET", N_ ("Video Offset, in Seconds"), NUMBER, -MAX_SECONDS, MAX_SECONDS },
  { "SELECTBG", N_ ("Song List Background"), PATH },
  { "LYRICS", N_ ("Lyrics (.vtt)"), PATH },
  { "LYRICFILE", N_ ("Lyrics (.lrc)"), PATH },
  { NULL },
};

static const TactusHeader presentation_headers[] = {
  { "SIDE", N_ ("Side"), CHOICE, .choices = sides },
  { "SIDEREV", N_ ("The Other Side’s File"), PATH },
  { "EXPLICIT", N_ ("Explicit Lyrics"), SWITCH },
  { "SCENEPRESET", N_ ("Scene Preset"), TEXT },
  { "TAIKOWEBSKIN", N_ ("taiko-web Skin"), TEXT },
  { NULL },
};

static const TactusHeader author_headers[] = {
  { "NOTESDESIGNER0", N_ ("Easy"), TEXT },       { "NOTESDESIGNER1", NORMAL_COURSE, TEXT },
  { "NOTESDESIGNER2", N_ ("Hard"), TEXT },       { "NOTESDESIGNER3", N_ ("Oni"), TEXT },
  { "NOTESDESIGNER4", N_ ("Edit (Ura)"), TEXT }, { "NOTESDESIGNER5", N_ ("Tower"), TEXT },
  { "NOTESDESIGNER6", N_ ("Dan"), TEXT },        { NULL },
};

static const TactusHeader chart_headers[] = {
  { "COURSE", N_ ("Course"), CHOICE, .choices = courses },
  { "LEVEL", N_ ("Stars"), TACTUS_HEADER_STARS, 0, 1000,
    .hint = N_ ("The slider has the course’s usual range. Type a decimal or a higher number.") },
  { "NOTESDESIGNER", N_ ("Author"), TEXT },
  { "SCOREMODE", N_ ("Scoring"), CHOICE, .choices = score_modes, .hint = N_ ("For every course") },
  { "SCOREINIT", N_ ("Points a Note"), TACTUS_HEADER_SCORE_INIT,
    .hint = N_ ("A second number after a comma is for constant (shin-uchi) scoring") },
  { "SCOREDIFF", N_ ("Points a Combo Step"), TACTUS_HEADER_SCORE_DIFF,
    .hint = N_ ("The Statistics panel suggests both for a target score") },
  { NULL },
};

static const TactusHeader play_headers[] = {
  { TACTUS_HEADER_SCROLL_MODE, N_ ("Scrolling"), CHOICE, .choices = scroll_modes },
  { "HEADSCROLL", N_ ("Base Scroll Speed"), NUMBER, -1000, 1000, .usual = "1" },
  { "STYLE", N_ ("Style"), CHOICE, .choices = styles },
  { "GAME", N_ ("Game"), CHOICE, .choices = games },
  { "HIDDENBRANCH", N_ ("Hide That It Branches"), SWITCH },
  { NULL },
};

static const TactusHeader balloon_headers[] = {
  { "BALLOON", N_ ("In File Order"), TACTUS_HEADER_COUNTS },
  { "BALLOONNOR", N_ ("Normal Path"), TACTUS_HEADER_COUNTS },
  { "BALLOONEXP", N_ ("Expert Path"), TACTUS_HEADER_COUNTS },
  { "BALLOONMAS", N_ ("Master Path"), TACTUS_HEADER_COUNTS },
  { NULL },
};

static const TactusHeader gauge_headers[] = {
  { "TOTAL", N_ ("Gauge Total"), NUMBER, 0, 1e6 },
  { "GAUGEINCR", N_ ("Rounding"), CHOICE, .choices = roundings },
  { "LIFE", N_ ("Misses Allowed"), COUNT, 0, 1e6 },
  { "TOWERTYPE", N_ ("Tower Look"), TEXT },
  { NULL },
};

static const TactusHeader dan_headers[] = {
  { "EXAM1", N_ ("Exam 1"), TACTUS_HEADER_EXAM },
  { "EXAM2", N_ ("Exam 2"), TACTUS_HEADER_EXAM },
  { "EXAM3", N_ ("Exam 3"), TACTUS_HEADER_EXAM },
  { "EXAM4", N_ ("Exam 4"), TACTUS_HEADER_EXAM },
  { "EXAM5", N_ ("Exam 5"), TACTUS_HEADER_EXAM },
  { "EXAM6", N_ ("Exam 6"), TACTUS_HEADER_EXAM },
  { "EXAM7", N_ ("Exam 7"), TACTUS_HEADER_EXAM },
  { "DANTICK", N_ ("Tick Look"), COUNT, 0, 1000 },
  { "DANTICKCOLOR", N_ ("Tick Colour, as #RRGGBB"), TEXT },
  { NULL },
};

static const TactusHeader keys_tempo_headers[] = {
  { "init_bpm", N_ ("BPM"), TACTUS_HEADER_TEMPO, MIN_BPM, MAX_BPM },
  { NULL },
};

#define SONG_PAGE TACTUS_FAMILY_TAIKO, TACTUS_PAGE_SONG
#define KEYS_SONG_PAGE TACTUS_FAMILY_KEYS, TACTUS_PAGE_SONG
#define CHART_PAGE TACTUS_FAMILY_TAIKO, TACTUS_PAGE_CHART

const TactusHeaderGroup tactus_header_groups[] = {
  { SONG_PAGE, NULL, song_headers },
  { SONG_PAGE, N_ ("Translated Titles"), NULL, TACTUS_GROUP_TRANSLATIONS },
  { SONG_PAGE, N_ ("Volume"), volume_headers },
  { SONG_PAGE, N_ ("Images, Video and Lyrics"), media_headers },
  { SONG_PAGE, N_ ("Presentation"), presentation_headers },
  { SONG_PAGE, N_ ("Authors by Course"), author_headers },
  { SONG_PAGE, N_ ("Other Headers"), NULL, TACTUS_GROUP_UNKNOWN },
  { CHART_PAGE, NULL, chart_headers },
  { CHART_PAGE, N_ ("Play"), play_headers },
  { CHART_PAGE, N_ ("Balloon Counts"), balloon_headers },
  { CHART_PAGE, N_ ("Gauge and Tower"), gauge_headers },
  { CHART_PAGE, N_ ("Dan Exams"), dan_headers },
  { KEYS_SONG_PAGE, NULL, tactus_keys_song_headers },
  { KEYS_SONG_PAGE, NULL, keys_tempo_headers },
  { KEYS_SONG_PAGE, N_ ("Key, Category and Plate"), tactus_keys_port_headers },
  { KEYS_SONG_PAGE, N_ ("Pictures"), tactus_keys_picture_headers },
  { KEYS_SONG_PAGE, N_ ("Preview"), tactus_keys_preview_headers },
  { KEYS_SONG_PAGE, N_ ("Movie"), tactus_keys_movie_headers },
  { TACTUS_FAMILY_KEYS, TACTUS_PAGE_CHART, NULL, tactus_chart_fields },
};

const guint tactus_n_header_groups = G_N_ELEMENTS (tactus_header_groups);

static gboolean
describes (const TactusHeader *header, const char *name)
{
  if (g_str_has_suffix (header->name, "TITLE"))
    return g_ascii_strncasecmp (name, header->name, strlen (header->name)) == 0;

  return g_ascii_strcasecmp (name, header->name) == 0;
}

const TactusHeader *
tactus_header_find (TactusFamily family, const char *name)
{
  for (guint i = 0; i < tactus_n_header_groups; i++)
    for (const TactusHeader *header = tactus_header_groups[i].headers;
         tactus_header_groups[i].family == family && header != NULL && header->name != NULL;
         header++)
      if (describes (header, name))
        return header;

  return NULL;
}

int
tactus_header_find_choice (const TactusHeaderChoice *choices, const char *value)
{
  for (int i = 0; choices[i].value != NULL; i++)
    {
      const char *spellings[] = { choices[i].value, choices[i].aliases[0], choices[i].aliases[1] };

      for (guint j = 0; j < G_N_ELEMENTS (spellings) && spellings[j] != NULL; j++)
        if (g_ascii_strcasecmp (value, spellings[j]) == 0)
          return i;
    }

  return -1;
}

guint
tactus_course_get_max_stars (TactusCourse course)
{
  static const guint most[TACTUS_N_COURSES] = { 5, 7, 8, 10, 10, 10, 10 };

  return most[course];
}
