# Words for calls to action that many funnels need. A call with one of these codes and no words of
# its own gets them: `{code: agree, to: booking}`.
phrases:
  agree:
    en: [yes, yeah, yep, yup, ok, okay, sure, book, sign me up, go ahead, lets do it, do it,
         sounds good, that works, works for me, agree*, deal, no problem, why not, of course,
         please do, fine, alright, all right, confirm]
    ru: [да, ага, угу, ок, окей, хорошо, ладно, давай, давайте, конечно, запис*, запиш*, соглас*,
         подходит, устраивает, идет, годится, без проблем, не вопрос, почему нет, подтверждаю]
  decline:
    en: [no, nope, nah, no thanks, too expensive, too much, too pricey, ill pass, not now,
         dont book, do not book, dont want, do not want]
    ru: [нет, да нет, не надо, не нужно, не хочу, дорого, дороговато, не подходит, не устраивает,
         не записывай*, записывать не надо, записывать не нужно, откажусь, не сейчас]
