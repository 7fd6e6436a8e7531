# padding: may stand between the words of a phrase.   openers: may stand before a `^`.
# breaks: keep the parts of a `+` phrase apart.       additions: "also", which replaces nothing.
# links, sound, unsound: "screen [is still] [fine]", unless "[only when]" follows.
en:
  padding: [a, an, the, my, it, its, is, are, was, be, been, has, get, gets, got, even, really, very, so, too,
    super, just, keep, keeps, always, still, some, any, all, completely, totally, pretty, way, kinda, me]
  openers: [and, but, so, also, ok, okay, well, oh, hi, hey, hello, um, hm, hmm, btw, please, then, thanks, sorry]
  breaks: [but, however, though, although]
  additions: [also, too, as well, plus, btw, additionally]
  links: [is, are, was, seems, looks, still, itself, all, totally, perfectly, completely, actually, just, in]
  sound: [fine, ok, okay, good, great, intact, alright, perfect, works, work, working, normal, normally, new,
    undamaged, not the problem, not the issue, isnt the problem, isnt the issue, not a problem]
  unsound: [only, badly, poorly, sometimes, intermittently, if, when, weird, slowly, barely, half]
ru:
  padding: [у, меня, мой, мне, он, она, его, ее, очень, вообще, совсем, совершенно, уже, еще, даже, сам, сама,
    постоянно, слишком, сильно, весь, вся, почти, просто, чуть, немного, теперь, то]
  openers: [а, и, но, ну, так, ок, ладно, привет, здравствуйте, скажите, подскажите, кстати, еще, тогда, все,
    спасибо, пожалуйста]
  breaks: [но, а, зато, хотя]
  additions: [еще, тоже, также, плюс, кстати, заодно]
  links: [все, вроде, сам, сама, то, тоже, абсолютно, полностью, пока, при, этом, как, раз, тут, у, меня]
  sound: [целый, целая, целое, целые, цел, цела, норм, нормально, нормальный, нормальная, в порядке, ок,
    работает, работают, хорошо, отлично, хороший, хорошая, живой, живая, новый, новая, исправен, исправна,
    ни при чем, не при чем, не причем, не было, проблем нет, не пострадал, не пострадала, держит]
  unsound: [плохо, через, только, если, иногда, когда, еле, криво, странно, тихо, не, с, со, мало, час, пару,
    полдня, недолго, слабо, медленно, максимум, ужасно, хуже, всего, наполовину, частично]
