# The words on the cover.
title: ${title}
subtitle: ${subtitle}
credits: ${credits}
